/* How every seat chooses in a play-out of Here & Now. Worth is in the printed board's money. */

#include "game/cpu/editions/passport/kernel/passport.h"

/* The worth of a position. A rate is in hundredths. */
enum {
    WIN = 20000,
    NO_GAIN = -WIN,
    UNIT = 105,
    CLOSING_IN = 78,    /* In thousandths, for the cube of the units. */
    EXPOSED_UNIT = 48,  /* Off each unit of the top stamp, the only one that can be taken. */
    SHIELDED_UNIT = 30, /* The same, for the holder of a veto. */
    NEAR_SET = 140,     /* For a new city that leaves its set one short, of a city on sale. */
    FEE_RATE = 82,
    DRAW_WORTH = 270,
};

/* Cash counts at the sum of the rates of all the bounds that it is under. */
enum {
    FEE_IN_HAND = 208, FEE_IN_HAND_RATE = 252,
    POCKET = 465, POCKET_RATE = 50,
    UNIT_COST = 81, NEEDED_RATE = 50, /* Up to the pocket and the cost of the units to go. */
    SPARE_RATE = 12,
};

enum {
    RIVALRY = 10, LATE_RIVALRY = 81, /* The rate at which the leader's gain is a loss. */
    VETO_RISK = 40,                  /* The rate at which an attack counts against a veto. */
    BID_RATE = 65,                   /* Of the price at which a city would gain nothing. */
    BARGAIN_RATE = 87,               /* It waits for the auction if no rival has this of a price. */
    WALK_BONUS = 30,
    BAIL_FROM = 260,
    LAST_STRETCH = 13, /* The leader's units to go from which cards lose their worth. */
    NEAR_THE_END = 7,  /* The most units that one stamp brings, with its set's bonus. */
};

/* What each card should bring before it is spent. A jet or a buy-out is kept for the finish. */
static const int CARD_WORTH[HAND_KINDS] = {
    [SWAP_CARD] = 370, [BUYOUT_CARD] = 1100, [EXPIRED_CARD] = 280,
    [JET_CARD] = 1530, [GUEST_CARD] = 50,    [VETO_CARD] = 940,
};

/* A change to one seat's passport and purse. */
typedef struct {
    bool drop; /* Whether its top stamp goes, before any is added. */
    int add;
    Money cash;
} Change;

static Money percent(Money sum, int rate) { return sum * rate / 100; }

static Money cash_worth(const Course *course, Money cash, int units) {
    Money needed = scaled(course, POCKET + UNIT_COST * most(0, course->target - units));
    return (FEE_IN_HAND_RATE * least(cash, scaled(course, FEE_IN_HAND)) +
            POCKET_RATE * least(cash, scaled(course, POCKET)) +
            NEEDED_RATE * least(cash, needed) +
            SPARE_RATE * least(cash, scaled(course, WIN))) / 100;
}

static Money worth_after(const Passport *game, int seat, Change change) {
    const Course *course = game->race.course;
    const Racer *racer = &game->race.seats[seat];
    const Holder *holder = &game->holders[seat];
    int units = racer->score, top = top_stamp(game, seat);
    Money fees = holder->fees;
    Set cities = racer->deeds;
    int progress = 0;
    if (change.drop && top != NOWHERE) {
        units -= course->spaces[top].size, fees -= course->spaces[top].fee, cities &= ~only(top);
        top = holder->height > 1 ? holder->stamps[holder->height - 2] : NOWHERE;
    }
    if (change.add != NOWHERE) {
        top = change.add;
        units += course->spaces[top].size, fees += course->spaces[top].fee, cities |= only(top);
        Set set = course->spaces[top].spaces & ~game->bonuses_given, missing = set & ~cities;
        if (set && !missing) top = game->first_class, units += course->spaces[top].size;
        else if (missing & game->race.unowned && !(missing & (missing - 1))) progress = NEAR_SET;
    }
    if (units >= course->target) return scaled(course, WIN);
    int exposed = top == NOWHERE ? 0 : course->spaces[top].size;
    progress += UNIT * units + CLOSING_IN * units * units * units / 1000;
    progress -= exposed * (holds(game, seat, VETO_CARD) ? SHIELDED_UNIT : EXPOSED_UNIT);
    return scaled(course, progress) + percent(fees, FEE_RATE) +
           cash_worth(course, racer->cash + change.cash, units);
}

static Money worth_with(const Passport *game, int seat, Money cash) {
    return worth_after(game, seat, (Change){false, NOWHERE, cash});
}

static Money gain(const Passport *game, int seat, Change change) {
    return worth_after(game, seat, change) - worth_with(game, seat, 0);
}

static int best_score(const Race *race, Set seats) {
    int best = 0;
    FOR_EACH(seat, seats) best = race->seats[seat].score > best ? race->seats[seat].score : best;
    return best;
}

/* A card is worth ever less, as none counts at the end. */
static Money card_worth(const Passport *game, int card) {
    const Race *race = &game->race;
    int to_go = race->rounds_left ? race->course->target - best_score(race, everyone(race)) : 1;
    return scaled(race->course, CARD_WORTH[card] * least(to_go, LAST_STRETCH) / LAST_STRETCH);
}

/* Buying. */

static bool fills_passport(const Passport *game, int seat, int stamp) {
    return worth_after(game, seat, (Change){false, stamp, 0}) == scaled(game->race.course, WIN);
}

/* Whether the city would fill the passport of a rival who could bid for it. */
static bool wins_for_rival(const Passport *game, int seat, int city) {
    const Race *race = &game->race;
    FOR_EACH(rival, rivals_of(race, seat)) {
        const Racer *racer = &race->seats[rival];
        if (racer->score + NEAR_THE_END >= race->course->target &&
            racer->cash >= race->course->opening_bid && fills_passport(game, rival, city))
            return true;
    }
    return false;
}

bool passport_wants(const Passport *game, int seat, int stamp, Money price) {
    const Race *race = &game->race;
    if (price > race->seats[seat].cash) return false;
    if (fills_passport(game, seat, stamp)) return true;
    if (stamp != game->first_class && race->course->auctions) {
        Money richest = 0;
        FOR_EACH(rival, rivals_of(race, seat)) richest = most(richest, race->seats[rival].cash);
        if (richest + race->course->least_raise < percent(price, BARGAIN_RATE)) return false;
        if (wins_for_rival(game, seat, stamp)) return true;
    }
    return gain(game, seat, (Change){false, stamp, -price}) > 0;
}

EXPORT Money passport_bid_limit(const Passport *game, int seat, int city) {
    Money now = worth_with(game, seat, 0), low = 0, high = game->race.seats[seat].cash;
    if (wins_for_rival(game, seat, city)) return high;
    if (worth_after(game, seat, (Change){false, city, -high}) > now) return high;
    for (int halvings = 0; halvings < 5; halvings++) {
        Money price = (low + high) / 2;
        *(worth_after(game, seat, (Change){false, city, -price}) > now ? &low : &high) = price;
    }
    return percent(low, BID_RATE);
}

/* Moving. Each worth is the seat's own after arriving, with `cash` gained on the way. */

static Money worth_after_bill(const Passport *game, int seat, Money amount, Money cash) {
    if (amount <= game->race.seats[seat].cash + cash) return worth_with(game, seat, cash - amount);
    return worth_after(game, seat, (Change){true, NOWHERE, cash});
}

static Money worth_after_offer(const Passport *game, int seat, int stamp, Money price, Money cash) {
    if (price > game->race.seats[seat].cash + cash || !may_buy(&game->race, seat)) return NO_GAIN;
    return worth_after(game, seat, (Change){false, stamp, cash - price});
}

/* The city on sale that is worth most, if that is over `*to_beat`, which it then raises. */
static int best_purchase(const Passport *game, int seat, Set cities, Money cash, Money *to_beat) {
    int best = NOWHERE;
    FOR_EACH(city, cities & game->race.unowned) {
        Money price = game->race.course->spaces[city].price;
        Money worth = worth_after_offer(game, seat, city, price, cash);
        if (worth > *to_beat) best = city, *to_beat = worth;
    }
    return best;
}

static Money arrival(const Passport *game, int seat, int at, Money cash) {
    const Race *race = &game->race;
    const Space *space = &race->course->spaces[at];
    Money worth = worth_with(game, seat, cash);
    switch (space->kind) {
    case DEED:
        if (charges(race, at, seat)) return worth_after_bill(game, seat, space->fee, cash);
        best_purchase(game, seat, only(at), cash, &worth);
        return worth;
    case FLIGHT:
        best_purchase(game, seat, race->unowned, cash - space->price, &worth);
        return worth;
    case FIRST_CLASS_DESK:
        return most(worth, worth_after_offer(game, seat, game->first_class, space->price, cash));
    case DRAW: return worth + scaled(race->course, DRAW_WORTH);
    case GO_TO_JAIL: return worth - race->course->fine;
    default: return worth;
    }
}

int passport_pick_city(const Passport *game, int seat, Set cities) {
    Money worth = worth_with(game, seat, 0);
    int best = best_purchase(game, seat, cities, 0, &worth);
    Set own = cities & game->race.seats[seat].deeds;
    return best != NOWHERE ? best : first_of(own ? own : cities);
}

int passport_pick_flight(const Passport *game, int seat, Money fare) {
    Money staying = worth_with(game, seat, 0);
    return best_purchase(game, seat, game->race.unowned, -fare, &staying);
}

int passport_pick_jet(const Passport *game, int seat) {
    Money rolling = worth_with(game, seat, 0) + card_worth(game, JET_CARD);
    return best_purchase(game, seat, game->race.unowned, 0, &rolling);
}

bool passport_pays_bail(const Passport *game, int seat) {
    const Course *course = game->race.course;
    return game->race.seats[seat].cash >= most(course->fine, scaled(course, BAIL_FROM));
}

/* Attacks. */

/* The share of a rival's gain that is the seat's loss: most for the leader, and all of a win. */
static Money envy(const Passport *game, int seat, int rival, Money gained) {
    const Race *race = &game->race;
    if (gained > scaled(race->course, WIN / 2)) return gained;
    int units = race->seats[rival].score + 1, best = best_score(race, rivals_of(race, seat)) + 1;
    int rate = units + NEAR_THE_END > race->course->target ? LATE_RIVALRY : RIVALRY;
    return percent(gained, rate * units * units / (best * best));
}

typedef struct {
    Money attacker, target;
} Gains;

static Gains outcome(const Passport *game, int seat, Attack attack) {
    int taken = top_stamp(game, attack.target);
    Money price = game->race.course->spaces[taken].price;
    switch (attack.threat) {
    case EXPIRED_CARD: return (Gains){0, gain(game, attack.target, (Change){true, NOWHERE, 0})};
    case BUYOUT_CARD:
        return (Gains){gain(game, seat, (Change){false, taken, -price}),
                       gain(game, attack.target, (Change){true, NOWHERE, price})};
    default:
        return (Gains){gain(game, seat, (Change){true, taken, 0}),
                       gain(game, attack.target, (Change){true, top_stamp(game, seat), 0})};
    }
}

static bool may_aim(const Passport *game, int seat, Attack attack) {
    int stamp = top_stamp(game, attack.target);
    if (stamp == NOWHERE || attack.threat == EXPIRED_CARD) return stamp != NOWHERE;
    if (attack.threat != BUYOUT_CARD) return game->holders[seat].height > 0;
    return game->race.course->spaces[stamp].price <= game->race.seats[seat].cash;
}

/* The target that gains the seat most, if that is over `*to_beat`, which it then raises. */
static int best_target(const Passport *game, int seat, int threat, Money *to_beat) {
    int best = NOBODY;
    FOR_EACH(target, rivals_of(&game->race, seat)) {
        Attack attack = {threat, target};
        if (!may_aim(game, seat, attack)) continue;
        Gains gains = outcome(game, seat, attack);
        Money net = gains.attacker - envy(game, seat, target, gains.target);
        if (holds(game, target, VETO_CARD)) net = percent(net, VETO_RISK);
        if (net > *to_beat) best = target, *to_beat = net;
    }
    return best;
}

/* Cards wait for the end of the turn, unless one might win before the roll. */
Attack passport_pick_attack(const Passport *game, int seat) {
    const Race *race = &game->race;
    Attack best = {0, NOBODY};
    if (race->phase != ENDING && race->seats[seat].score + NEAR_THE_END < race->course->target)
        return best;
    Money surplus = 0;
    for (int card = SWAP_CARD; card <= EXPIRED_CARD; card++) {
        if (!game->holders[seat].hand[card]) continue;
        Money cost = card_worth(game, card), net = cost + surplus;
        int target = best_target(game, seat, card, &net);
        if (target != NOBODY) best = (Attack){card, target}, surplus = net - cost;
    }
    return best;
}

int passport_pick_swap(const Passport *game, int seat, int steps) {
    const Race *race = &game->race;
    int space = ahead_of(race, seat, steps);
    Money salary = space < race->seats[seat].at ? race->course->salary : 0;
    Money walking = arrival(game, seat, space, salary) - worth_with(game, seat, 0);
    walking += scaled(race->course, WALK_BONUS);
    return best_target(game, seat, SWAP_FACE, &walking);
}

bool passport_vetoes(const Passport *game, int attacker, Attack attack) {
    Gains gains = outcome(game, attacker, attack);
    Money harm = envy(game, attack.target, attacker, gains.attacker) - gains.target;
    return harm > card_worth(game, VETO_CARD);
}

bool passport_plays_guest(const Passport *game, int seat, Money fee) {
    Money harm = worth_with(game, seat, 0) - worth_after_bill(game, seat, fee, 0);
    return harm > card_worth(game, GUEST_CARD);
}

/* A rival who cannot pay, and so stakes a stamp; or else the weakest. */
int passport_pick_opponent(const Passport *game, int seat, Money stake) {
    const Race *race = &game->race;
    int best = NOBODY, best_rank = 0;
    FOR_EACH(rival, rivals_of(race, seat)) {
        bool stakes_stamp = race->seats[rival].cash < stake && race->seats[seat].cash >= stake;
        int rank = (stakes_stamp ? race->course->target : 0) - race->seats[rival].score;
        if (best == NOBODY || rank > best_rank) best = rival, best_rank = rank;
    }
    return best;
}
