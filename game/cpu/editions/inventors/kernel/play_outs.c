/* What Python calls: play-outs of Inventors from a given moment. */

#include "outlook.h"
#include "turn.h"

/* A moment of a game, and how far to play on from it. */
typedef struct {
    State state;
    const Step *steps;
    int32_t step_count;
    int32_t turns; /* After the one that the steps finish. */
    uint64_t seed;
} Start;

static Game set_up(const Rules *rules, const State *state) {
    Game game = {.rules = rules, .state = *state};
    for (int32_t seat = 0; seat < state->seats; seat++) game.playing += !state->players[seat].out;
    for (int32_t space = 0; space < rules->lap; space++)
        game.unowned += is_deed(&rules->spaces[space]) && state->owner[space] == BANK;
    for (int32_t group = 0; group < rules->set_count; group++) review_set(&game, group);
    return game;
}

static void play_out(Game *game, const Start *start, uint64_t number) {
    for (int32_t seat = 0; seat < game->state.seats; seat++) {
        Rng streams = rng_stream(start->seed, number, (uint64_t)seat);
        game->dice[seat].state = rng_next(&streams);
        game->luck[seat].state = rng_next(&streams);
        game->whims[seat].state = rng_next(&streams);
    }
    for (int32_t i = 0; i < start->step_count; i++) run_step(game, &start->steps[i]);
    pass_dice(game);
    for (int32_t turn = 0; turn < start->turns && !game->winners; turn++) play_turn(game);
}

/* Adds to each seat's share of the wins. */
EXPORT void inventors_play_outs(
    const Rules *rules, const Start *start, int32_t count, int64_t shares[]
) {
    const Game first = set_up(rules, &start->state);
    for (int32_t number = 0; number < count; number++) {
        Game game = first;
        play_out(&game, start, (uint64_t)number);
        share_win(&game, shares);
    }
}

/* Plays once and notes every move. Gives the state that it reached, and returns the winners. */
EXPORT uint32_t inventors_trace(const Rules *rules, const Start *start, Trace *trace, State *end) {
    Game game = set_up(rules, &start->state);
    game.trace = trace;
    play_out(&game, start, 0);
    *end = game.state;
    return game.winners;
}
