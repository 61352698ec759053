/* The generator's self-test. */

#include "game/cpu/search/kernel.h"

/* Folds the first draws of a stream into one number, for comparing with the engine's `Rng`. */
EXPORT uint64_t rng_digest(uint64_t seed, uint64_t play_out, uint64_t stream, uint32_t draws) {
    Rng rng = rng_stream(seed, play_out, stream);
    uint64_t digest = 0;
    for (uint32_t draw = 0; draw < draws; draw++) {
        digest = digest * 31 + rng_below(&rng, draw + 1);
    }
    return digest;
}
