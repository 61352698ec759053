/* How seats trade in a play-out: for a set, or for a step toward one.
 *
 * The sums are in hundredths of the salary. They are rules of thumb, near which play-outs best
 * foretell who wins among `normal` seats; a third more or less changes little.
 */

#include "classic.h"

enum {
    PREMIUM_SHARE = 30,  /* The share of its means that a seat pays for a set, over the price... */
    MOST_PREMIUM = 75,   /* ...and the most, for a set of the usual promise. */
    BUILDING_FUND = 150, /* What it must have left after paying cash for a set. */
    FORGIVEN = 50,       /* What a side may be short of, when both get a set. */
    STEP_PRICE = 150,    /* A step toward a set costs this share of the list price... */
    STEP_RESERVE = 200,  /* ...and is taken only with so much to spare. */
};

/* Two bits of luck from here on let a shrewd partner listen one time in four. */
enum { SHREWD_LUCK = 17 };

typedef struct {
    int seat, partner;
    Spaces give, take;
    Money price;
} Deal;

static Money sum_of(const Tables *tables, int hundredths) { return tables->salary * hundredths / 100; }

static const Set *set_of(const Tables *tables, Spaces deeds) {
    return &tables->sets[tables->spaces[first_of(deeds)].group];
}

static Money list_price(const Tables *tables, const State *state, Spaces deeds) {
    Money total = 0;
    EACH_SPACE(space, deeds) {
        const Space *deed = &tables->spaces[space];
        total += state->mortgaged & bit(space) ? deed->price - loan(deed) : deed->price;
    }
    return total;
}

/* Cash, and what the spare deeds outside a set would raise. */
static Money means(const Tables *tables, const State *state, int seat, const Set *set) {
    Money total = state->seats[seat].cash;
    EACH_SPACE(space, spare_deeds(state, seat) & ~set->spaces) total += loan(&tables->spaces[space]);
    return total;
}

/* What a seat pays for the rest of a set: the more, the more it could build. */
static Money set_price(const Tables *tables, const State *state, int seat, Spaces rest) {
    const Set *set = set_of(tables, rest);
    Money premium = means(tables, state, seat, set) * PREMIUM_SHARE / 100;
    premium = smaller(premium, sum_of(tables, MOST_PREMIUM)) * set->promise / ONE;
    return list_price(tables, state, rest) + premium;
}

/* The partner's share of the best colour, apart from some, that the two hold between them. */
static Spaces missing_share(const Tables *tables, const State *state, int seat, int partner,
                            Spaces apart_from) {
    Spaces mine = state->seats[seat].deeds, theirs = state->seats[partner].deeds;
    const Set *best = NULL;
    for (Spaces left = theirs & state->divided & ~apart_from; left;) {
        const Set *set = set_of(tables, left);
        left &= ~set->spaces;
        if (set->spaces & mine && !(set->spaces & ~(mine | theirs)) && (!best || set < best)) best = set;
    }
    return best ? best->spaces & theirs : 0;
}

/* A swap by which both sides get a set or, if `for_cash`, a set's rest for cash. */
static bool plan_for_set(const Tables *tables, const State *state, Deal *deal, bool for_cash) {
    deal->take = missing_share(tables, state, deal->seat, deal->partner, 0);
    if (!deal->take) return false;
    const Set *set = set_of(tables, deal->take);
    deal->give = missing_share(tables, state, deal->partner, deal->seat, set->spaces);
    if (!deal->give && !for_cash) return false;
    Money cash = state->seats[deal->seat].cash, price = set_price(tables, state, deal->seat, deal->take);
    if (!deal->give) {
        deal->price = price;
        return price <= cash &&
               price + sum_of(tables, BUILDING_FUND) <= means(tables, state, deal->seat, set);
    }
    price -= set_price(tables, state, deal->partner, deal->give);
    deal->price = larger(-state->seats[deal->partner].cash, smaller(price, cash));
    return larger(price - deal->price, deal->price - price) <= sum_of(tables, FORGIVEN);
}

/* A second street of a colour that lies with three players. */
static bool plan_step(const Tables *tables, const State *state, Deal *deal) {
    Spaces mine = state->seats[deal->seat].deeds, theirs = state->seats[deal->partner].deeds;
    Money spare = state->seats[deal->seat].cash - sum_of(tables, STEP_RESERVE);
    for (Spaces left = theirs & state->divided; left && spare > 0;) {
        Spaces set = set_of(tables, left)->spaces;
        left &= ~set;
        if (!(set & mine) || !(set & ~(mine | theirs))) continue;
        deal->give = 0, deal->take = set & theirs;
        deal->price = list_price(tables, state, deal->take) * STEP_PRICE / 100;
        if (deal->price <= spare) return true;
    }
    return false;
}

static void strike(const Tables *tables, State *state, const Deal *deal) {
    state->seats[deal->seat].cash -= deal->price;
    state->seats[deal->partner].cash += deal->price;
    classic_hand_over(tables, state, deal->take, deal->seat);
    classic_hand_over(tables, state, deal->give, deal->partner);
    classic_invest(tables, state, deal->partner);
}

/* Makes one deal at most, and for a set if it can. */
void classic_trade(const Tables *tables, State *state, int seat, uint64_t luck) {
    if (is_holdout(state, seat) || !(state->seats[seat].deeds & state->divided)) return;
    Deal deal = {.seat = seat}, step = {.take = 0};
    deal.partner = (int)((luck >> 1 & 0xFFFF) * (uint64_t)state->seat_count >> 16);
    for (int tried = 0; tried < state->seat_count; tried++) {
        if (++deal.partner == state->seat_count) deal.partner = 0;
        if (deal.partner == seat || !takes_offers(state, deal.partner)) continue;
        bool is_shrewd = state->shrewd >> deal.partner & 1;
        if (is_shrewd && luck >> SHREWD_LUCK & 3) continue;
        if (plan_for_set(tables, state, &deal, luck & 1 && !is_shrewd)) {
            strike(tables, state, &deal);
            return;
        }
        if (!step.take && plan_step(tables, state, &deal)) step = deal;
    }
    if (step.take) strike(tables, state, &step);
}
