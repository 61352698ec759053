/* A game of World Tour in a play-out. evaluator.py mirrors `Tour`. */

#ifndef GRAND_TOUR_TOUR_H
#define GRAND_TOUR_TOUR_H

#include "game/cpu/race/race.h"

enum { CHANCE_DECK, JOURNAL_DECK };

typedef struct {
    Race race;
    Set goals[MOST_SEATS]; /* The spaces that each seat's cards name, stamped or not. */
    Set stamped;
    uint8_t signers[MOST_CARDS];    /* The seats whose stamp is on each journal card. */
    uint8_t slots_left[MOST_CARDS]; /* The stamps that it has room for. */
    int ticket;                     /* A seat; the BANK until it is taken; NOBODY once used. */
} Tour;

/* The seat whose turn it is takes one deed, perhaps gives another, and pays the price. */
typedef struct {
    int take, give;
    Money price;
} TourDeal;

static inline Set open_goals(const Tour *tour, int seat) {
    return tour->goals[seat] & ~tour->stamped;
}

/* The open goals on the seat's own destinations, to which it may go at the start of a turn. */
static inline Set own_goals(const Tour *tour, int seat) {
    return open_goals(tour, seat) & tour->race.seats[seat].deeds;
}

static inline Money fee_due(const Tour *tour, int space, int visitor) {
    const Race *race = &tour->race;
    if (!charges(race, space, visitor) || has(tour->goals[visitor], space)) return 0;
    const Space *place = &race->course->spaces[space];
    return place->spaces & ~race->seats[race->owner[space]].deeds ? place->fee : 2 * place->fee;
}

/* policy.c: what a seat chooses. A choice of space is NOWHERE if it would rather not go. */
Money tour_deed_limit(const Tour *tour, int seat, int space);
int tour_pick_space(const Tour *tour, int seat, Set spaces);
int tour_pick_flight(const Tour *tour, const Step *flight);
int tour_pick_ticket(const Tour *tour, int seat);
bool tour_pick_deal(Tour *tour, int seat, TourDeal *deal);

#endif
