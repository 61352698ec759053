/* A game of Here & Now in a play-out. evaluator.py mirrors `Passport` and `Policy`. */

#ifndef GRAND_TOUR_PASSPORT_H
#define GRAND_TOUR_PASSPORT_H

#include "game/cpu/race/race.h"

enum { CHANCE_DECK, HAND_DECK };

/* The cards of a hand. The swap face is a threat like the first three, but no card. */
typedef enum {
    SWAP_CARD, BUYOUT_CARD, EXPIRED_CARD, JET_CARD, GUEST_CARD, VETO_CARD, HAND_KINDS,
    SWAP_FACE = HAND_KINDS,
} HandKind;

/* A stamp is its city's space. A First Class stamp is the space of the first desk. */
typedef struct {
    int8_t stamps[MOST_SPACES];
    int height;
    int hand[HAND_KINDS];
    Money fees; /* Of all its cities together. */
} Holder;

/* The weights by which a seat chooses, from weights.py. A rate is in hundredths. */
typedef struct {
    /* The worth of a passport. */
    int unit;
    int closing_in;    /* In thousandths, for the cube of the units. */
    int exposed_unit;  /* Off each unit of the top stamp, the only one that can be taken. */
    int shielded_unit; /* The same, for the holder of a veto. */
    int near_set;      /* For a new city that leaves its set one short, of a city on sale. */
    int fee_rate, draw_worth;

    /* Cash counts at the sum of the rates of all the bounds that it is under. */
    int fee_in_hand, fee_in_hand_rate;
    int pocket, pocket_rate;
    int unit_cost, needed_rate; /* Up to the pocket and the cost of the units to go. */
    int spare_rate;

    int rivalry, late_rivalry; /* The rate at which the leader's gain is a loss. */
    int veto_risk;             /* The rate at which an attack counts against a veto. */
    int bid_rate;              /* Of the price at which a city would gain nothing. */
    int bargain_rate;          /* It waits for the auction if no rival has this of a price. */
    int walk_bonus, bail_from;
    int card_worth[HAND_KINDS]; /* What each card should bring before it is spent. */
} Policy;

typedef struct {
    Race race;
    Set bonuses_given; /* The cities of the sets that have been whole. */
    int first_class, first_class_left;
    const Policy *policies; /* By seat. They differ only while the weights are tuned. */
    Holder holders[MOST_SEATS];
} Passport;

typedef struct {
    int threat, target;
} Attack;

static inline int top_stamp(const Passport *game, int seat) {
    const Holder *holder = &game->holders[seat];
    return holder->height ? holder->stamps[holder->height - 1] : NOWHERE;
}

static inline bool holds(const Passport *game, int seat, HandKind card) {
    return game->holders[seat].hand[card] > 0;
}

/* Whether the bank would sell the seat a First Class stamp, at some price. */
static inline bool sells_first_class(const Passport *game, int seat) {
    return game->first_class_left && may_buy(&game->race, seat);
}

/* policy.c: what a seat chooses. NOWHERE or NOBODY means that it would rather not. */
bool passport_wants(const Passport *game, int seat, int stamp, Money price);
EXPORT Money passport_bid_limit(const Passport *game, int seat, int city);
int passport_pick_city(const Passport *game, int seat, Set cities);
int passport_pick_flight(const Passport *game, int seat, Money fare);
int passport_pick_jet(const Passport *game, int seat);
int passport_pick_swap(const Passport *game, int seat, int steps);
int passport_pick_opponent(const Passport *game, int seat, Money stake);
Attack passport_pick_attack(const Passport *game, int seat);
bool passport_vetoes(const Passport *game, int attacker, Attack attack);
bool passport_plays_guest(const Passport *game, int seat, Money fee);
bool passport_pays_bail(const Passport *game, int seat);

#endif
