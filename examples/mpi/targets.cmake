set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_FOUND OR NOT MPIEXEC_EXECUTABLE)
  kiln_skip(example_mpi "no MPI is installed")
  return()
endif()

kiln_test_program(example_mpi SOURCES main.cpp LIBRARIES MPI::MPI_CXX)
# Open MPI is told to stay on this machine, and to accept root and more ranks than cores. MPICH ignores all that.
kiln_test(example_mpi COMMAND ${MPIEXEC_EXECUTABLE} -n 4 $<TARGET_FILE:example_mpi> TIMEOUT 120
  ENVIRONMENT OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_osc=^ucx OMPI_MCA_oob_tcp_if_include=lo
    OMPI_MCA_plm=isolated OMPI_MCA_btl_vader_single_copy_mechanism=none
    OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
    OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe KILN_THREADS=1)
