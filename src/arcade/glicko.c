#include "arcade/glicko.h"

#include <math.h>

static const double scale = 173.7178; /* from ratings to the paper's units */
static const double tau = 0.5;        /* how fast the volatility may change */
static const double tolerance = 0.000001;

/* What a period's games say, with the names that the paper gives them. */
struct evidence {
    double phi, v, delta;
    double a; /* the logarithm of the old volatility's square */
};

/* It is zero where x is the logarithm of the new volatility's square. */
static double slope(const struct evidence *e, double x)
{
    double spread = e->phi * e->phi + e->v + exp(x);
    return exp(x) * (e->delta * e->delta - spread) / (2 * spread * spread) -
           (x - e->a) / (tau * tau);
}

/* Brackets that zero, and closes in on it by the Illinois method. */
static double new_volatility(const struct evidence *e)
{
    double surprise = e->delta * e->delta - e->phi * e->phi - e->v;
    double kept = e->a, latest = surprise > 0 ? log(surprise) : e->a - tau;
    while (surprise <= 0 && slope(e, latest) < 0)
        latest -= tau;
    double at_kept = slope(e, kept), at_latest = slope(e, latest);
    while (fabs(latest - kept) > tolerance) {
        double next = kept + (kept - latest) * at_kept / (at_latest - at_kept);
        double at_next = slope(e, next);
        if (at_next * at_latest <= 0) {
            kept = latest;
            at_kept = at_latest;
        } else {
            at_kept /= 2;
        }
        latest = next;
        at_latest = at_next;
    }
    return exp(kept / 2);
}

struct glicko glicko_update(struct glicko player, const struct glicko_game *played, int count)
{
    double information = 0, gain = 0;
    for (const struct glicko_game *game = played; game < played + count; game++) {
        double doubt = game->opponent.deviation / scale / M_PI;
        double weight = 1 / sqrt(1 + 3 * doubt * doubt);
        double expected = 1 / (1 + exp(weight * (game->opponent.rating - player.rating) / scale));
        information += weight * weight * expected * (1 - expected);
        gain += weight * (game->score - expected);
    }
    const struct evidence evidence = {player.deviation / scale, 1 / information, gain / information,
                                      2 * log(player.volatility)};
    double volatility = new_volatility(&evidence);
    double variance =
        1 / (1 / (evidence.phi * evidence.phi + volatility * volatility) + information);
    return (struct glicko){player.rating + scale * variance * gain, scale * sqrt(variance),
                           volatility};
}

struct glicko glicko_rest(struct glicko player, int periods)
{
    double drift = scale * player.volatility;
    player.deviation = fmin(sqrt(player.deviation * player.deviation + periods * drift * drift),
                            GLICKO_UNRATED.deviation);
    return player;
}
