/* A turn: the dice, jail, the spaces, the cards, and what a seat does before it passes the dice. */

#ifndef INVENTORS_TURN_H
#define INVENTORS_TURN_H

#include "money.h"

enum { DOUBLES_TO_JAIL = 3 };

typedef struct {
    int32_t first, second;
} Faces;

static void advance(Game *game, int32_t seat, int32_t steps);

static Faces throw_dice(Game *game, int32_t seat, Rng *rng) {
    int32_t way = (int32_t)rng_below(rng, 36);
    Faces faces = {way / 6 + 1, way % 6 + 1};
    note(game, NOTE_ROLL, seat, faces.first, faces.second);
    return faces;
}

/* The steps forward to a space; a whole lap if the seat is there. */
static int32_t steps_to(const Game *game, int32_t seat, int32_t space) {
    int32_t steps = space - game->state.players[seat].at;
    return steps > 0 ? steps : steps + game->rules->lap;
}

static int32_t next_of_kind(const Game *game, int32_t seat, int32_t kind) {
    int32_t space = game->state.players[seat].at;
    do space = space + 1 == game->rules->lap ? 0 : space + 1;
    while (game->rules->spaces[space].kind != kind);
    return space;
}

/* Moves the token and returns its space, without doing what the space says. */
static int32_t walk(Game *game, int32_t seat, int32_t steps) {
    Player *player = &game->state.players[seat];
    player->at += steps;
    if (player->at < 0) player->at += game->rules->lap;
    if (player->at >= game->rules->lap) {
        player->at -= game->rules->lap;
        player->passed_go = true;
        player->cash += player->salary * (game->rules->double_go && !player->at ? 2 : 1);
    }
    return player->at;
}

static void set_jailed(Game *game, int32_t seat, bool jailed) {
    Player *player = &game->state.players[seat];
    player->at = game->rules->jail;
    player->jailed = jailed;
    player->jail_tries = 0;
}

static void offer_ride(Game *game, int32_t seat) {
    int32_t stop = next_of_kind(game, seat, RIDE_SHARE), steps = steps_to(game, seat, stop);
    bool rides = wants_to_ride(game, seat, stop, steps);
    note(game, rides ? NOTE_RIDE : NOTE_STAY, seat, 0, 0);
    if (rides) walk(game, seat, steps);
}

static void roll_for_rent(Game *game, int32_t seat, int32_t space, Money rate) {
    Faces faces = throw_dice(game, seat, &game->luck[seat]);
    bill(game, seat, game->state.owner[space], rate * (faces.first + faces.second));
}

/* Landing on a deed. A card may name a utility's rate; otherwise `card_rate` is 0. */
static void visit(Game *game, int32_t seat, int32_t space, Money card_rate) {
    const Rules *rules = game->rules;
    int32_t owner = game->state.owner[space];
    Money rent = game->rent[space];
    if (owner == BANK)
        offer_deed(game, seat, space);
    else if (owner == seat || (!rules->jail_rent && game->state.players[owner].jailed))
        return;
    else if (rules->spaces[space].kind == UTILITY)
        roll_for_rent(game, seat, space, card_rate ? card_rate : rent / rules->counted_roll);
    else
        bill(game, seat, owner, rent);
}

static bool jail_card_is_held(const Game *game, int32_t deck) {
    for (int32_t seat = 0; seat < game->state.seats; seat++) {
        const Player *player = &game->state.players[seat];
        for (int32_t i = 0; i < player->jail_card_count; i++)
            if (player->jail_cards[i] == deck) return true;
    }
    return false;
}

/* Any card of the deck, as if it were shuffled before each draw. */
static Card draw(Game *game, int32_t seat, int32_t deck) {
    const Deck *pile = &game->rules->decks[deck];
    uint32_t index;
    do index = rng_below(&game->luck[seat], (uint32_t)pile->size);
    while (pile->cards[index].kind == JAIL_CARD && jail_card_is_held(game, deck));
    note(game, NOTE_CARD, seat, deck, index);
    return pile->cards[index];
}

static int32_t hqs_of(const Game *game, int32_t seat) {
    int32_t count = 0;
    for (int32_t space = 0; space < game->rules->lap; space++)
        count += game->state.owner[space] == seat && game->state.hq[space];
    return count;
}

static void play_card(Game *game, int32_t seat, int32_t deck) {
    Player *player = &game->state.players[seat];
    Card card = draw(game, seat, deck);
    int32_t seats = game->state.seats;
    switch (card.kind) {
    case ADVANCE_TO: advance(game, seat, steps_to(game, seat, (int32_t)card.amount)); break;
    case GO_BACK: advance(game, seat, (int32_t)-card.amount); break;
    case NEXT_RIDE_SHARE:
        advance(game, seat, steps_to(game, seat, next_of_kind(game, seat, RIDE_SHARE)));
        break;
    case NEXT_UTILITY:
        walk(game, seat, steps_to(game, seat, next_of_kind(game, seat, UTILITY)));
        visit(game, seat, player->at, card.amount);
        break;
    case ARREST: set_jailed(game, seat, true); break;
    case JAIL_CARD: player->jail_cards[player->jail_card_count++] = deck; break;
    case COLLECT: player->cash += card.amount; break;
    case PAY: bill(game, seat, game->rules->fines_go_to, card.amount); break;
    case REPAIRS:
        bill(game, seat, game->rules->fines_go_to, card.amount * hqs_of(game, seat));
        break;
    case COLLECT_FROM_EACH:
        for (int32_t i = 1; i < seats; i++) bill(game, (seat + i) % seats, seat, card.amount);
        break;
    case PAY_EACH:
        for (int32_t i = 1; i < seats; i++) bill(game, seat, (seat + i) % seats, card.amount);
        break;
    }
}

/* Moves, backwards if `steps` is negative, and does what the space says. */
static void advance(Game *game, int32_t seat, int32_t steps) {
    int32_t number = walk(game, seat, steps);
    const Space *space = &game->rules->spaces[number];
    switch (space->kind) {
    case INVENTION:
    case UTILITY: visit(game, seat, number, 0); break;
    case RIDE_SHARE: offer_ride(game, seat); break;
    case TAX: bill(game, seat, game->rules->fines_go_to, space->price); break;
    case CARD_SPACE: play_card(game, seat, space->group); break;
    case GO_TO_JAIL: set_jailed(game, seat, true); break;
    case PARKING:
        game->state.players[seat].cash += game->state.pot;
        game->state.pot = game->rules->pot_seed;
        break;
    }
}

static void leave_jail_if_wanted(Game *game, int32_t seat) {
    const Player *player = &game->state.players[seat];
    if (stays_in_jail(game, seat)) return;
    if (player->jail_card_count) {
        note(game, NOTE_PARDON, seat, 0, 0);
        pass_jail_card(game, seat, BANK);
    } else if (player->cash >= game->rules->fine) {
        note(game, NOTE_BAIL, seat, 0, 0);
        transfer(game, seat, game->rules->fines_go_to, game->rules->fine);
    } else {
        return;
    }
    set_jailed(game, seat, false);
}

static void roll_in_jail(Game *game, int32_t seat, Faces faces) {
    Player *player = &game->state.players[seat];
    if (faces.first != faces.second) {
        if (++player->jail_tries < game->rules->jail_tries) return;
        bill(game, seat, game->rules->fines_go_to, game->rules->fine);
        if (!plays(game, seat)) return;
    }
    set_jailed(game, seat, false);
    advance(game, seat, faces.first + faces.second);
}

/* Rolls and moves, and again for as long as it throws doubles. */
static void roll(Game *game, int32_t seat) {
    Player *player = &game->state.players[seat];
    if (player->jailed) leave_jail_if_wanted(game, seat);
    for (;;) {
        Faces faces = throw_dice(game, seat, &game->dice[seat]);
        bool doubles = faces.first == faces.second;
        if (doubles && faces.first == 1) player->cash += game->rules->snake_eyes_prize;
        if (player->jailed) {
            roll_in_jail(game, seat, faces);
            return;
        }
        if (doubles && ++game->state.doubles == DOUBLES_TO_JAIL) {
            set_jailed(game, seat, true);
            return;
        }
        advance(game, seat, faces.first + faces.second);
        if (!doubles || player->jailed || !plays(game, seat)) return;
    }
}

/* Deals now and then, and builds. */
static void end_turn(Game *game, int32_t seat) {
    bool deals = !rng_below(&game->whims[seat], TURNS_PER_DEAL);
    if (deals && !game->state.players[seat].holdout) {
        int32_t group = set_to_complete(game, seat);
        if (group != NOWHERE) buy_rest_of_set(game, seat, group);
    }
    for (int32_t site; (site = site_to_build(game, seat)) != NOWHERE;) {
        note(game, NOTE_BUILD, seat, site, 0);
        transfer(game, seat, BANK, game->rules->spaces[site].hq_price);
        set_hq(game, site, true);
    }
    note(game, NOTE_END, seat, 0, 0);
}

static void pass_dice(Game *game) {
    State *state = &game->state;
    state->doubles = 0;
    while (!game->winners) {
        state->turn = state->turn + 1 == state->seats ? 0 : state->turn + 1;
        if (state->turn == state->starter && state->round++ == state->last_round)
            hold_final_count(game, true);
        if (!state->players[state->turn].out) return;
    }
}

static void play_turn(Game *game) {
    int32_t seat = game->state.turn;
    roll(game, seat);
    if (plays(game, seat)) end_turn(game, seat);
    pass_dice(game);
}

static void run_step(Game *game, const Step *step) {
    int32_t seat = step->seat;
    if (game->winners || (seat != NOBODY && !plays(game, seat))) return;
    switch (step->kind) {
    case STEP_BILL: bill(game, seat, step->target, step->amount); break;
    case STEP_RELEASE: set_jailed(game, seat, false); break;
    case STEP_ADVANCE: advance(game, seat, (int32_t)step->amount); break;
    case STEP_OFFER: offer_deed(game, seat, step->target); break;
    case STEP_AUCTION:
        auction(game, step->target, (uint32_t)step->bidders, seat, step->amount);
        break;
    case STEP_RIDE: offer_ride(game, seat); break;
    case STEP_ROLL_FOR_RENT: roll_for_rent(game, seat, step->target, step->amount); break;
    case STEP_ROLL: roll(game, seat); break;
    case STEP_ROLL_AGAIN:
        if (!game->state.players[seat].jailed) roll(game, seat);
        break;
    case STEP_END: end_turn(game, seat); break;
    }
}

#endif
