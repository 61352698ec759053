/* Playing a position on for some rounds, many times over, and counting who stands to win. */

#include "classic.h"

enum {
    SLOW_ROUND = 25,
    BEST_LEVEL = 3,         /* The houses a street that pay best. */
    WEALTH_BITS = 15,       /* Wealth is scaled down to this before it is raised to a power. */
    MOST_RENT_ROUNDS = 400, /* Keeps the rent to come within 64 bits. */
};

/* The mean rent that the seat takes from one turn of one rival. In a slow game in which no rival
 * has built, a whole set counts for most of what it is yet to charge: salaries will build it. */
static Money mean_rent(const Tables *tables, const State *state, int seat) {
    Spaces deeds = state->seats[seat].deeds;
    Spaces rising = state->round < SLOW_ROUND || state->built & ~deeds ? 0 : state->sites;
    Money total = 0;
    EACH_SPACE(space, deeds) {
        const Space *deed = &tables->spaces[space];
        Money rent = state->mortgaged & bit(space) ? 0 : rent_of(tables, state, space, MEAN_ROLL);
        if (rising & bit(space) && state->level[space] < BEST_LEVEL)
            rent += (deed->rents[BEST_LEVEL] - rent) * 3 / 4;
        total += deed->landings * rent;
    }
    return total / CERTAIN;
}

/* The game is over: the richest wins, and a tie is shared. */
static void count_result(const Tables *tables, const State *state, int64_t *shares) {
    Money worths[MAX_SEATS], best = -1;
    int winners = 0;
    for (int seat = 0; seat < state->seat_count; seat++) {
        worths[seat] = state->seats[seat].out ? -1 : classic_net_worth(tables, state, seat);
        if (worths[seat] > best) best = worths[seat], winners = 0;
        winners += worths[seat] == best;
    }
    for (int seat = 0; seat < state->seat_count; seat++)
        if (worths[seat] == best) shares[seat] += CERTAIN / winners;
}

/* The richer the table, the longer the game will last, and the more its rents matter. */
static int64_t rent_rounds(const Tables *tables, const State *state, const Horizon *horizon) {
    Money cash = 0;
    for (int seat = 0; seat < state->seat_count; seat++) cash += state->seats[seat].cash;
    int64_t rounds = horizon->rent_rounds + cash / state->playing / (tables->salary + 1);
    if (state->last_round) rounds = smaller(rounds, state->last_round - state->round + 1);
    return smaller(rounds, MOST_RENT_ROUNDS);
}

/* The game is still open: chances go by a power of net worth plus the rent to come. */
static void count_prospects(const Tables *tables, const State *state, const Horizon *horizon,
                            int64_t *shares) {
    int64_t visits = rent_rounds(tables, state, horizon) * state->playing;
    int64_t weights[MAX_SEATS], most = 0, total = 0;
    for (int seat = 0; seat < state->seat_count; seat++) {
        weights[seat] = classic_net_worth(tables, state, seat) + !state->seats[seat].out +
                        visits * mean_rent(tables, state, seat);
        if (weights[seat] > most) most = weights[seat];
    }
    int excess = 0;
    while (most >> excess >> WEALTH_BITS) excess++;
    for (int seat = 0; seat < state->seat_count; seat++) {
        int64_t ratio = ((weights[seat] >> excess) << WEALTH_BITS) / (most >> excess);
        weights[seat] = ratio;
        for (int power = 1; power < horizon->sharpness; power++)
            weights[seat] = weights[seat] * ratio >> WEALTH_BITS;
        total += weights[seat];
    }
    for (int seat = 0; seat < state->seat_count; seat++)
        shares[seat] += weights[seat] * CERTAIN / total;
}

static void pass_dice(State *state) {
    do {
        if (++state->turn == state->seat_count) state->turn = 0;
        if (state->turn != state->starter) continue;
        if (state->round == state->last_round) state->over = true;
        else state->round++;
    } while (state->seats[state->turn].out);
    state->doubles = 0;
}

/* Returns the number of turns played. */
static int64_t play_out(const Tables *tables, State *state, const Horizon *horizon, uint64_t seed,
                        uint64_t number) {
    Rng dice[MAX_SEATS], talks = rng_stream(seed, number, MAX_SEATS);
    for (int seat = 0; seat < state->seat_count; seat++)
        dice[seat] = rng_stream(seed, number, (uint64_t)seat);
    int64_t turns = 0, stop = state->round + horizon->rounds;
    /* A game that ends on a count soon after is played to that count. */
    if (state->last_round && state->last_round < stop + horizon->rounds)
        stop = state->last_round + 1;
    if (!state->over && (state->has_rolled || state->seats[state->turn].out)) pass_dice(state);
    for (; !state->over && state->round < stop; turns++) {
        int seat = state->turn;
        classic_play_turn(tables, state, &dice[seat]);
        if (state->over) return turns + 1;
        uint64_t luck = rng_next(&talks);
        if (!((luck >> 32) * (uint64_t)horizon->trade_odds >> 32))
            classic_trade(tables, state, seat, luck);
        classic_invest(tables, state, seat);
        pass_dice(state);
    }
    return turns;
}

/* Adds each seat's share of every play-out, out of CERTAIN. Returns the number of turns played. */
EXPORT int64_t classic_play_outs(const Tables *tables, const State *position,
                                 const Horizon *horizon, int32_t play_outs, uint64_t seed,
                                 int64_t *shares) {
    State start = *position;
    /* Whoever has just got a set builds on it before the next roll. */
    for (int seat = 0; seat < start.seat_count && !start.over; seat++)
        classic_invest(tables, &start, (start.turn + seat) % start.seat_count);
    int64_t turns = 0;
    for (int32_t number = 0; number < play_outs; number++) {
        State state = start;
        turns += play_out(tables, &state, horizon, seed, (uint64_t)number);
        if (state.over) count_result(tables, &state, shares);
        else count_prospects(tables, &state, horizon, shares);
    }
    return turns;
}
