/* Who owns what: rents, headquarters and the final count. */

#ifndef INVENTORS_ESTATE_H
#define INVENTORS_ESTATE_H

#include "model.h"

static Money rent_of(const Game *game, int32_t space, bool whole_set) {
    const Space *deed = &game->rules->spaces[space];
    return game->state.hq[space] ? deed->hq_rent : whole_set ? deed->set_rent : deed->bare_rent;
}

/* Brings a set's owner and rents up to date. An unowned invention charges nothing. */
static void review_set(Game *game, int32_t group) {
    const Set *set = &game->rules->sets[group];
    const int32_t *owner = game->state.owner;
    int32_t holder = owner[set->members[0]];
    for (int32_t i = 1; i < set->size; i++)
        if (owner[set->members[i]] != holder) holder = BANK;
    game->set_owner[group] = holder;
    for (int32_t i = 0; i < set->size; i++) {
        int32_t space = set->members[i];
        game->rent[space] = owner[space] == BANK ? 0 : rent_of(game, space, holder != BANK);
    }
}

static void hand_over(Game *game, int32_t space, int32_t taker) {
    game->unowned += (taker == BANK) - (game->state.owner[space] == BANK);
    game->state.owner[space] = taker;
    review_set(game, game->rules->spaces[space].group);
}

/* Puts an HQ up, or returns one to the bank's supply. */
static void set_hq(Game *game, int32_t space, bool stands) {
    if (!game->rules->unlimited_buildings) game->state.hqs_left += game->state.hq[space] - stands;
    game->state.hq[space] = stands;
    review_set(game, game->rules->spaces[space].group);
}

static int32_t held_in_set(const Game *game, int32_t group, int32_t holder) {
    const Set *set = &game->rules->sets[group];
    int32_t held = 0;
    for (int32_t i = 0; i < set->size; i++) held += game->state.owner[set->members[i]] == holder;
    return held;
}

/* Whether an invention that the seat lacks is the only one that it lacks of the set. */
static bool completes_set(const Game *game, int32_t seat, int32_t space) {
    int32_t group = game->rules->spaces[space].group;
    return held_in_set(game, group, seat) == game->rules->sets[group].size - 1;
}

static Money sale_price(const Game *game, int32_t space) {
    const Space *deed = &game->rules->spaces[space];
    return game->state.hq[space] ? deed->hq_rent : deed->price;
}

/* The cash that a final count would leave. */
static Money score(const Game *game, int32_t seat) {
    Money total = game->state.players[seat].cash;
    for (int32_t space = 0; space < game->rules->lap; space++)
        if (game->state.owner[space] == seat) total += game->rent[space];
    return total;
}

/* Ends the game. Equal counts share the win, unless cash is to break the tie. */
static void hold_final_count(Game *game, bool cash_breaks_ties) {
    Money best = -1, best_cash = -1;
    for (int32_t seat = 0; seat < game->state.seats; seat++) {
        const Player *player = &game->state.players[seat];
        if (player->out) continue;
        Money total = score(game, seat), cash = cash_breaks_ties ? player->cash : 0;
        if (total > best || (total == best && cash > best_cash)) {
            best = total;
            best_cash = cash;
            game->winners = 0;
        }
        if (total == best && cash == best_cash) game->winners |= seat_bit(seat);
    }
}

#endif
