kiln_test_program(example_expression_engine SOURCES main.cpp)

function(check_formula what expected)
  kiln_test("example_expression_engine: ${what}" COMMAND example_expression_engine ${ARGN})
  set_tests_properties("example_expression_engine: ${what}" PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

check_formula("columns and a scalar" "result: 50 130 170\n" "sqrt(x^2 + y^2) * scale" x=3,5,8 y=4,12,15 scale=10)
check_formula("precedence" "result: -6.5\n" "-2^2 - max(1, 10 / 4)")
check_formula("a mistake is pointed at" "    \\^ expected a number" "x + * 2" x=1)
check_formula("columns of unequal length" "y needs 1 or 3 values" "x + y" x=1,2,3 y=1,2)
