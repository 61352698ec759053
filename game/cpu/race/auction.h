/* An auction in a race: the highest limit wins, at one raise over the next highest. */

#ifndef GRAND_TOUR_RACE_AUCTION_H
#define GRAND_TOUR_RACE_AUCTION_H

#include "game/cpu/race/race.h"

/* An auction that nobody has bid in yet. */
static inline Step new_auction(const Race *race, int space) {
    return (Step){.kind = AUCTION_STEP, .player = NOBODY, .number = space,
                  .members = everyone(race)};
}

/* Takes the price from the winner, and returns that seat or NOBODY. `limits` are by seat. */
static inline int hold_auction(Race *race, const Step *auction, const Money *limits) {
    const Course *course = race->course;
    int leader = auction->player;
    Money price = auction->amount;
    for (int seat = race->turn, asked = 0; asked < race->seat_count; asked++) {
        seat = next_seat(race, seat);
        if (seat == leader || !has(auction->members, seat) || !may_buy(race, seat)) continue;
        Money limit = least(limits[seat], race->seats[seat].cash);
        Money opening = leader == NOBODY ? course->opening_bid : price + course->least_raise;
        if (limit < opening) continue;
        Money leaders_limit = 0;
        if (leader != NOBODY) leaders_limit = least(limits[leader], race->seats[leader].cash);
        limit -= limit % course->least_raise;
        leaders_limit -= leaders_limit % course->least_raise;
        if (limit > leaders_limit) {
            price = most(opening, leaders_limit + course->least_raise);
            leader = seat;
        } else {
            price = least(leaders_limit, limit + course->least_raise);
        }
    }
    if (price > auction->amount) note(race, (Move){.verb = BID, .player = leader, .amount = price});
    note_move(race, GAVEL, NOBODY, 0);
    if (leader != NOBODY) transfer(race, leader, BANK, price);
    return leader;
}

#endif
