#include "algo/rng.h"
#include "support/test.h"

START_TEST(the_sequence_is_splitmix64)
{
    struct rng rng = {1234567};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(6457827717110365317));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(3203168211198807973));
}
END_TEST

START_TEST(every_order_is_about_as_likely)
{
    int seen[3][3] = {{0}};
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < 6000; i++) {
        int order[3];
        rng_permutation(&rng, order, 3);
        seen[order[0]][order[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            ck_assert_double_eq_tol(seen[first][second], first == second ? 0 : 1000, 120);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sequence_is_splitmix64);
    tcase_add_test(tests, every_order_is_about_as_likely);
}
