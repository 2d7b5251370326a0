/* Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". */
#ifndef ARCADE_GLICKO_H
#define ARCADE_GLICKO_H

struct glicko {
    double rating;
    double deviation; /* the true strength is most likely within two of these */
    double volatility;
};

#define GLICKO_UNRATED ((struct glicko){1500, 350, 0.06})

struct glicko_game {
    struct glicko opponent;
    double score; /* 1 for a win, 0.5 for a draw and 0 for a loss */
};

/* After one rating period with these games, of which there is at least one. */
struct glicko glicko_update(struct glicko player, const struct glicko_game *played, int count);

/* After that many periods with none. */
struct glicko glicko_rest(struct glicko player, int periods);

#endif
