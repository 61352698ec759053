/* Who owns what, what stands on it, and what it is worth. */

#include "classic.h"

static void find_sites(State *state, const Set *set) {
    int owner = state->owner[set->members[0]];
    state->sites &= ~set->spaces, state->divided &= ~set->spaces;
    if (!set->is_colour || set->spaces & state->unowned) return;
    *(set->spaces & ~state->seats[owner].deeds ? &state->divided : &state->sites) |= set->spaces;
}

void classic_hand_over(const Tables *tables, State *state, Spaces deeds, int taker) {
    EACH_SPACE(space, deeds) {
        int giver = state->owner[space];
        *(giver == BANK ? &state->unowned : &state->seats[giver].deeds) &= ~bit(space);
        *(taker == BANK ? &state->unowned : &state->seats[taker].deeds) |= bit(space);
        state->owner[space] = (int8_t)taker;
        find_sites(state, &tables->sets[tables->spaces[space].group]);
    }
}

static void note_level(State *state, int space) {
    int level = state->level[space];
    state->built = (state->built & ~bit(space)) | (Spaces)(level > 0) << space;
    state->well_built = (state->well_built & ~bit(space)) | (Spaces)(level >= BEST_LEVEL) << space;
    state->full = (state->full & ~bit(space)) | (Spaces)(level == HOTEL) << space;
}

/* Changes what stands on a street, and the bank's stock with it. No money moves. */
void classic_set_level(State *state, int space, int level) {
    int before = state->level[space];
    if (before == HOTEL) state->hotels++; else state->houses += before;
    if (level == HOTEL) state->hotels--; else state->houses -= level;
    state->level[space] = (int8_t)level;
    note_level(state, space);
}

Money classic_building_cost(const Tables *tables, const State *state, int space) {
    int level = state->level[space];
    int houses = level == HOTEL ? tables->houses_per_hotel + 1 : level;
    return houses * tables->spaces[space].house_price;
}

Money classic_net_worth(const Tables *tables, const State *state, int seat) {
    Money worth = state->seats[seat].cash;
    EACH_SPACE(space, state->seats[seat].deeds) {
        const Space *deed = &tables->spaces[space];
        worth += state->mortgaged & bit(space)
                     ? loan(deed)
                     : deed->price + classic_building_cost(tables, state, space);
    }
    return worth;
}

/* Fills in what follows from the owners, the levels and who is out. */
EXPORT void classic_prepare(const Tables *tables, State *state) {
    EACH_SPACE(space, tables->deeds) {
        int owner = state->owner[space];
        *(owner == BANK ? &state->unowned : &state->seats[owner].deeds) |= bit(space);
        note_level(state, space);
    }
    for (int set = 0; set < tables->set_count; set++) find_sites(state, &tables->sets[set]);
    for (int seat = 0; seat < state->seat_count; seat++) state->playing += !state->seats[seat].out;
}
