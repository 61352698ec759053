/* Each seat's share of the win when a play-out stops. */

#ifndef INVENTORS_OUTLOOK_H
#define INVENTORS_OUTLOOK_H

#include "policy.h"

enum { ODDS_OF_LEADER = 1 << 20 };

/* Fills in the count that each seat should reach, but for what is the same for all. */
static void project(const Game *game, Money counts[MAX_SEATS]) {
    const State *state = &game->state;
    for (int32_t seat = 0; seat < state->seats; seat++) {
        const Player *player = &state->players[seat];
        counts[seat] =
            player->cash + player->salary * turns_left(game) / (game->playing * TURNS_PER_LAP);
    }
    for (int32_t space = 0; space < game->rules->lap; space++) {
        int32_t owner = state->owner[space];
        if (owner == BANK) continue;
        Money rent = game->rent[space], from_visitors = rent_worth(game, space, rent) - rent;
        counts[owner] += rent + from_visitors * game->rules->visits_percent / 100;
    }
}

/* The odds of a seat that trails the leader: halved for each spread, and straight in between. */
static int64_t odds_behind(Money gap, Money spread) {
    Money halvings = gap / spread, part = gap % spread * WHOLE / spread;
    if (halvings >= 20) return 0;
    return (ODDS_OF_LEADER - part * (ODDS_OF_LEADER / 2 / WHOLE)) >> halvings;
}

static void odds_of_seats(const Game *game, int64_t odds[MAX_SEATS]) {
    const State *state = &game->state;
    if (game->winners) {
        for (int32_t seat = 0; seat < state->seats; seat++)
            odds[seat] = (game->winners & seat_bit(seat)) != 0;
        return;
    }
    Money counts[MAX_SEATS], best = 0, rents = 0;
    project(game, counts);
    for (int32_t space = 0; space < game->rules->lap; space++) rents += game->rent[space];
    for (int32_t seat = 0; seat < state->seats; seat++)
        if (!state->players[seat].out) best = larger(best, counts[seat]);
    Money spread = 1 + game->rules->salary;
    spread += rents * turns_left(game) * game->rules->spread_percent / 10000;
    for (int32_t seat = 0; seat < state->seats; seat++)
        odds[seat] = state->players[seat].out ? 0 : odds_behind(best - counts[seat], spread);
}

/* Shares out one win, of ODDS_OF_LEADER parts, among the seats. */
static void share_win(const Game *game, int64_t shares[]) {
    int64_t odds[MAX_SEATS], total = 0;
    odds_of_seats(game, odds);
    for (int32_t seat = 0; seat < game->state.seats; seat++) total += odds[seat];
    for (int32_t seat = 0; seat < game->state.seats; seat++)
        shares[seat] += odds[seat] * ODDS_OF_LEADER / total;
}

#endif
