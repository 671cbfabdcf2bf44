#pragma once

#include "games/chain/kex-chain.h"

/* The start of every KEX position. The board follows it, in a layout that only the builds of one
 * width know. */
typedef struct G_GNUC_MAY_ALIAS
{
  guint64 in; /* sets of seats, by kex_chain_seat_bit() */
  guint64 moved;
  guint64 resigned;
  guint16 width, height;
  guint16 seats;
  guint16 turn; /* KEX_NO_SEAT once the match is over */
} KexChainHead;

/* The hot code is compiled once for each of these. Builds of one width share their positions. */
typedef enum
{
  KEX_CHAIN_BUILD_NARROW,
  KEX_CHAIN_BUILD_WIDE,
#ifdef __x86_64__
  KEX_CHAIN_BUILD_NARROW_AVX2,
  KEX_CHAIN_BUILD_WIDE_AVX2,
#endif
  KEX_CHAIN_N_BUILDS
} KexChainBuild;

/* Declares every build of a table of functions, and lists them in the order of KexChainBuild. */
#ifdef __x86_64__
#define KEX_CHAIN_DECLARE_BUILDS(Type, name)                                                       \
  extern const Type name##_narrow, name##_wide, name##_narrow_avx2, name##_wide_avx2
#define KEX_CHAIN_LIST_BUILDS(name)                                                                \
  &name##_narrow, &name##_wide, &name##_narrow_avx2, &name##_wide_avx2
#else
#define KEX_CHAIN_DECLARE_BUILDS(Type, name) extern const Type name##_narrow, name##_wide
#define KEX_CHAIN_LIST_BUILDS(name) &name##_narrow, &name##_wide
#endif

/* The rules, as far as they touch the board. */
typedef struct
{
  /* Lays out the board of a position whose head is filled in. */
  void (*write_board) (KexPosition *position, const KexChainGrid *board);
  void (*read_board) (const KexPosition *position, KexChainGrid *board);
  guint (*count_protons) (const KexPosition *position, guint seat);
  guint64 (*hash) (const KexPosition *position);
  guint (*list_moves) (const KexPosition *position, KexMove moves[KEX_MAX_MOVES]);
  /* `after` may be `before`. */
  void (*play) (const KexPosition *before, KexMove move, KexPosition *after);
  /* Appends a KexChainWave for each wave, with only its boards filled in. */
  void (*play_traced) (KexPosition *position, KexMove move, GArray *waves);
  void (*resign) (KexPosition *position, guint seat);
  guint64 (*perft) (const KexPosition *position, guint depth);
} KexChainKernel;

KEX_CHAIN_DECLARE_BUILDS (KexChainKernel, kex_chain_kernel);

static inline const KexChainHead *
kex_chain_get_head (const KexPosition *position)
{
  return (const KexChainHead *) position;
}

static inline guint64
kex_chain_seat_bit (guint seat)
{
  return (guint64) 1 << ((seat - 1) % KEX_CHAIN_MAX_SEATS);
}

/* The set must not be empty. */
static inline guint
kex_chain_first_seat (guint64 seats)
{
  return (guint) __builtin_ctzll (seats) + 1;
}

/* The seat that is in and moves next after `seat`. */
static inline guint
kex_chain_seat_after (const KexChainHead *head, guint seat)
{
  const guint64 later = head->in & ~((kex_chain_seat_bit (seat) << 1) - 1);

  return kex_chain_first_seat (later != 0 ? later : head->in);
}

static inline guint
kex_chain_count_seats_in (const KexChainHead *head)
{
  return (guint) __builtin_popcountll (head->in);
}

/* The fewest protons with which a chain can go on for ever. */
static inline guint
kex_chain_count_pairs (guint width, guint height)
{
  return (2 * width * height) - width - height;
}

/* The fastest build for the board that this processor can run. With KEX_PORTABLE set in the
 * environment, it is one that every processor can run. */
KexChainBuild kex_chain_choose_build (const KexChainHead *head);
const KexChainKernel *kex_chain_get_kernel (const KexPosition *position);
