/* Paying a bill: from cash, by raising money, or with the whole estate. */

#include "classic.h"

static void credit(State *state, int party, Money amount) {
    if (party == POT) state->pot += amount;
    else if (party != BANK) state->seats[party].cash += amount;
}

static Money means(const Tables *tables, const State *state, int seat) {
    Money total = state->seats[seat].cash;
    EACH_SPACE(space, state->seats[seat].deeds & ~state->mortgaged)
        total += loan(&tables->spaces[space]) + classic_building_cost(tables, state, space) / 2;
    return total;
}

/* Mortgages some of these deeds, railroads last, until cash reaches the target, if it can. */
bool classic_borrow(const Tables *tables, State *state, int seat, Spaces deeds, Money target) {
    Seat *borrower = &state->seats[seat];
    for (int railroads = 0; railroads < 2; railroads++) {
        EACH_SPACE(space, deeds & ~state->mortgaged) {
            if (borrower->cash >= target) return true;
            if ((tables->spaces[space].kind == RAILROAD) != railroads) continue;
            state->mortgaged |= bit(space);
            borrower->cash += loan(&tables->spaces[space]);
        }
    }
    return borrower->cash >= target;
}

static void sell_down_to(const Tables *tables, State *state, int space, int level) {
    Money before = classic_building_cost(tables, state, space);
    classic_set_level(state, space, level);
    credit(state, state->owner[space], (before - classic_building_cost(tables, state, space)) / 2);
}

static void sell_one(const Tables *tables, State *state, const Set *set) {
    int highest = set->members[0];
    for (int member = 1; member < set->size; member++)
        if (state->level[set->members[member]] > state->level[highest])
            highest = set->members[member];
    int level = state->level[highest];
    int lower = level == HOTEL ? (int)smaller(tables->houses_per_hotel, state->houses) : level - 1;
    sell_down_to(tables, state, highest, lower);
}

/* Spare deeds go first, then bare sets, then buildings from the poorest set on. */
static void raise_cash(const Tables *tables, State *state, int seat, Money target) {
    const Seat *debtor = &state->seats[seat];
    if (classic_borrow(tables, state, seat, debtor->deeds & ~state->sites, target)) return;
    for (int index = tables->set_count - 1; index >= 0; index--) {
        Spaces held = tables->sets[index].spaces & debtor->deeds;
        if (held && !(held & state->built) && classic_borrow(tables, state, seat, held, target))
            return;
    }
    for (int index = tables->set_count - 1; index >= 0; index--) {
        const Set *set = &tables->sets[index];
        while (set->spaces & debtor->deeds & state->built) {
            sell_one(tables, state, set);
            if (debtor->cash >= target) return;
        }
    }
    classic_borrow(tables, state, seat, debtor->deeds, target);
}

static void go_bankrupt(const Tables *tables, State *state, int seat, int creditor, int heir) {
    Seat *debtor = &state->seats[seat];
    Spaces estate = debtor->deeds;
    EACH_SPACE(space, estate & state->built) sell_down_to(tables, state, space, 0);
    credit(state, creditor, debtor->cash);
    if (heir == BANK) state->mortgaged &= ~estate;
    else state->seats[heir].jail_cards += debtor->jail_cards;
    classic_hand_over(tables, state, estate, heir);
    debtor->cash = debtor->jail_cards = 0;
    debtor->out = true;
    state->playing--;
    state->over = state->playing == 1 || state->seat_count - state->playing == tables->most_out;
    if (state->over) return;
    if (heir == BANK) {
        if (tables->auctions_estate)
            EACH_SPACE(space, estate) classic_auction(tables, state, space);
    } else if (tables->transfer_interest) {
        Money due = 0;
        EACH_SPACE(space, estate & state->mortgaged) due += interest(&tables->spaces[space]);
        classic_pay(tables, state, heir, BANK, due, false);
    }
}

/* `inherits` tells whether the creditor takes the estate of a debtor who cannot pay. */
EXPORT void classic_pay(const Tables *tables, State *state, int debtor, int creditor, Money amount,
                        int inherits) {
    Seat *payer = &state->seats[debtor];
    if (state->over || payer->out || (creditor >= 0 && state->seats[creditor].out)) return;
    if (payer->cash < amount) {
        if (means(tables, state, debtor) < amount) {
            go_bankrupt(tables, state, debtor, creditor, inherits ? creditor : BANK);
            return;
        }
        raise_cash(tables, state, debtor, amount);
    }
    payer->cash -= amount;
    credit(state, creditor, amount);
}
