/* What every edition's kernel shares: the mark of an exported function, and the generator. */

#ifndef GRAND_TOUR_KERNEL_H
#define GRAND_TOUR_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that Python calls. Every other name stays inside the library. */
#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* A SplitMix64 generator. From the same state it gives the numbers of the engine's `Rng`. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t mixed = rng->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

/* A number from 0 to `limit` - 1. It multiplies by halves: 32-bit systems have no wider type. */
static inline uint32_t rng_below(Rng *rng, uint32_t limit) {
    uint64_t draw = rng_next(rng);
    return (uint32_t)(((draw >> 32) * limit + (((draw & UINT32_MAX) * limit) >> 32)) >> 32);
}

/* The generator that a seed gives to one stream (a seat's dice, a deck) of one play-out. */
static inline Rng rng_stream(uint64_t seed, uint64_t play_out, uint64_t stream) {
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ play_out;
    rng.state = rng_next(&rng) ^ stream;
    return rng;
}

#endif
