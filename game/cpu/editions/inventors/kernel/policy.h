/* How every seat chooses in a play-out: roughly as `normal` does, and far faster. */

#ifndef INVENTORS_POLICY_H
#define INVENTORS_POLICY_H

#include "estate.h"

/* Rules of thumb. */
enum {
    AMPLE_HQS = 4,       /* With fewer left, a new set may not get its HQs. */
    TURNS_PER_LAP = 5,
    STAKE_PERCENT = 25,  /* Of a set's gain, for an invention that leaves it incomplete. */
    SELLER_PERCENT = 50, /* Of a set's gain, for those who make it whole. */
    TURNS_PER_DEAL = 3,  /* How seldom a seat tries to buy the rest of a set. */
};

/* The turns that the whole table should still take. */
static int64_t turns_left(const Game *game) {
    const State *state = &game->state;
    int64_t turns = game->rules->turns_left[game->unowned];
    if (!state->last_round) return turns;
    return smaller(turns, (state->last_round - state->round) * game->playing + game->playing / 2);
}

/* What a rent should bring: from visitors, and once from the bank. */
static Money rent_worth(const Game *game, int32_t space, Money rent) {
    return rent + rent * turns_left(game) * game->rules->spaces[space].landings / WHOLE;
}

static Money hq_profit(const Game *game, int32_t space) {
    const Space *site = &game->rules->spaces[space];
    if (site->kind != INVENTION || game->state.hq[space]) return 0;
    return larger(0, rent_worth(game, space, site->hq_rent - site->set_rent) - site->hq_price);
}

/* What holding a set whole adds to its inventions. */
static Money set_gain(const Game *game, int32_t group) {
    const Set *set = &game->rules->sets[group];
    Money gain = 0, supply = smaller(game->state.hqs_left, AMPLE_HQS);
    for (int32_t i = 0; i < set->size; i++) {
        int32_t space = set->members[i];
        gain += rent_worth(game, space, rent_of(game, space, true) - rent_of(game, space, false));
        gain += hq_profit(game, space) * supply / AMPLE_HQS;
    }
    return gain;
}

static Money reserve(const Game *game) { return game->rules->salary / 2; }

/* The most at which buying the last invention wins; negative if even a gift would not. */
static Money winning_price(Game *game, int32_t seat, int32_t space) {
    hand_over(game, space, seat);
    Money rivals_best = 0, own = score(game, seat);
    for (int32_t rival = 0; rival < game->state.seats; rival++)
        if (rival != seat) rivals_best = larger(rivals_best, score(game, rival));
    hand_over(game, space, BANK);
    return smaller(own - rivals_best, game->state.players[seat].cash);
}

static bool wants_to_buy(Game *game, int32_t seat, int32_t space) {
    Money price = game->rules->spaces[space].price;
    if (game->unowned == 1) return price <= winning_price(game, seat, space);
    return price <= game->state.players[seat].cash;
}

static Money bid_limit(Game *game, int32_t seat, int32_t space) {
    if (game->unowned == 1) return winning_price(game, seat, space);
    int32_t group = game->rules->spaces[space].group;
    Money worth = rent_worth(game, space, rent_of(game, space, false));
    if (completes_set(game, seat, space))
        worth += set_gain(game, group);
    else if (held_in_set(game, group, seat))
        worth += set_gain(game, group) * STAKE_PERCENT / 100;
    return smaller(worth, game->state.players[seat].cash);
}

/* The rent that the next roll should cost from there, times the 36 ways that it can fall. */
static Money danger_ahead(const Game *game, int32_t seat, int32_t origin) {
    Money danger = 0;
    for (int32_t roll = 2; roll <= 12; roll++) {
        int32_t space = origin + roll, ways = roll < 7 ? roll - 1 : 13 - roll;
        if (space >= game->rules->lap) space -= game->rules->lap;
        if (game->state.owner[space] != seat) danger += ways * game->rent[space];
    }
    return danger;
}

static bool wants_to_ride(const Game *game, int32_t seat, int32_t stop, int32_t distance) {
    const Player *player = &game->state.players[seat];
    Money headway = 36 * player->salary * distance / game->rules->lap;
    return danger_ahead(game, seat, stop) <= headway + danger_ahead(game, seat, player->at);
}

static bool stays_in_jail(const Game *game, int32_t seat) {
    if (!game->rules->jail_rent) return false;
    Money at_large = 0;
    for (int32_t space = 0; space < game->rules->lap; space++)
        if (game->state.owner[space] != seat)
            at_large += game->rent[space] * game->rules->spaces[space].landings;
    return at_large / WHOLE > game->state.players[seat].salary / TURNS_PER_LAP;
}

/* The invention whose sale loses a debtor least, for the part of the debt that it covers. */
static int32_t invention_to_sell(const Game *game, int32_t seat, Money missing) {
    int32_t choice = NOWHERE;
    Money least = INT64_MAX;
    for (int32_t space = 0; space < game->rules->lap; space++) {
        if (game->state.owner[space] != seat) continue;
        int32_t group = game->rules->spaces[space].group;
        Money price = sale_price(game, space);
        Money loss = rent_worth(game, space, rent_of(game, space, false)) - price;
        if (game->set_owner[group] == seat) loss += set_gain(game, group);
        Money harm = loss * WHOLE / larger(1, smaller(price, missing));
        if (harm < least) {
            least = harm;
            choice = space;
        }
    }
    return choice;
}

/* Where the seat builds next, or NOWHERE. */
static int32_t site_to_build(const Game *game, int32_t seat) {
    const Rules *rules = game->rules;
    Money spare = game->state.players[seat].cash - reserve(game), best = 0;
    int32_t choice = NOWHERE;
    for (int32_t group = 0; game->state.hqs_left && group < rules->set_count; group++) {
        if (game->set_owner[group] != seat) continue;
        for (int32_t i = 0; i < rules->sets[group].size; i++) {
            int32_t space = rules->sets[group].members[i];
            Money profit = rules->spaces[space].hq_price <= spare ? hq_profit(game, space) : 0;
            if (profit > best) {
                best = profit;
                choice = space;
            }
        }
    }
    return choice;
}

/* What its owner asks for an invention, when a buyer needs `missing` of them for this gain. */
static Money asking_price(const Game *game, int32_t space, Money gain, int32_t missing) {
    Money premium = gain * SELLER_PERCENT / 100 / missing;
    return rent_worth(game, space, rent_of(game, space, false)) + premium;
}

/* The best set of which the seat could buy the rest from its rivals, or NOWHERE. */
static int32_t set_to_complete(const Game *game, int32_t seat) {
    const State *state = &game->state;
    int32_t choice = NOWHERE;
    Money best = 0;
    for (int32_t group = 0; group < game->rules->set_count; group++) {
        if (game->set_owner[group] != BANK) continue;
        const Set *set = &game->rules->sets[group];
        int32_t missing = set->size - held_in_set(game, group, seat);
        if (missing == set->size || held_in_set(game, group, BANK)) continue;
        Money gain = set_gain(game, group), spare = state->players[seat].cash - reserve(game);
        for (int32_t i = 0; i < set->size && spare >= 0; i++) {
            int32_t space = set->members[i], owner = state->owner[space];
            if (owner == seat) continue;
            bool refuses = state->players[owner].holdout;
            spare = refuses ? -1 : spare - asking_price(game, space, gain, missing);
        }
        if (spare >= 0 && gain > best) {
            best = gain;
            choice = group;
        }
    }
    return choice;
}

#endif
