/* A full arcade, with no sshd in between. ARCADE_PLAYERS sets how many. */
#include "bench/bench.h"
#include "bench/crowd.h"

int main(void)
{
    struct crowd crowd = {1000, path_of("%s/arcade", bench_scratch()), crowd_plain_key,
                          crowd_connect_directly, true};
    text_to_int(bench_variable("ARCADE_PLAYERS"), 8, 1000, &crowd.players);
    crowd.players -= crowd.players % 4;
    bench_heading(phrase_of("An arcade with %d players", crowd.players).text);
    crowd_measure(&crowd);
    return 0;
}
