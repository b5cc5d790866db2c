# kiln's runner. compare.py builds the other two, once it has installed the peers.
kiln_test_program(bench_speed SOURCES kiln.cpp)
