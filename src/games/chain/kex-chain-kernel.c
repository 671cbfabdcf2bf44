#include "games/chain/kex-chain-planes.h"

#define FULL_LOAD 4

static KexPlanes *
edit (KexPosition *position)
{
  return (KexPlanes *) position;
}

static void
set_number (KexBits *planes, guint n_planes, KexBits cell, guint number)
{
  for (guint bit = 0; bit < n_planes; bit++)
    planes[bit] |= cell & kex_bits_fill ((number >> bit) & 1);
}

static guint
get_number (const KexBits *planes, guint n_planes, guint index)
{
  guint number = 0;

  for (guint bit = 0; bit < n_planes; bit++)
    number |= kex_bits_get (planes[bit], index) << bit;
  return number;
}

static void
write_board (KexPosition *position, const KexChainGrid *board)
{
  KexPlanes planes = { .head = *kex_chain_get_head (position) };

  for (guint y = 0; y < board->height; y++)
    for (guint x = 0; x < board->width; x++)
      {
        const KexMove move = kex_chain_move_at (x, y);
        const KexChainCell content = board->cells[move];
        const KexBits cell = kex_bits_only (kex_bits_index_of (move));
        const guint bias = FULL_LOAD - kex_chain_grid_get_critical_mass (board, move);

        planes.inside |= cell;
        set_number (planes.bias, G_N_ELEMENTS (planes.bias), cell, bias);
        set_number (planes.load, G_N_ELEMENTS (planes.load), cell, bias + content.count);
        if (content.count == 0)
          continue;

        planes.occupied |= cell;
        kex_planes_give (&planes, cell, content.owner, KEX_PLANES_MAX_OWNER_BITS);
        if ((planes.head.resigned & kex_chain_seat_bit (content.owner)) != 0)
          planes.abandoned |= cell;
      }
  *edit (position) = planes;
}

static void
read_planes (const KexPlanes *planes, KexBits taken, KexChainGrid *board)
{
  const guint owner_bits = kex_planes_count_owner_bits (planes);
  KexBitsIter iter = kex_bits_iterate (kex_planes_find_occupied (planes));

  *board = (KexChainGrid){ (guint8) planes->head.width, (guint8) planes->head.height };
  for (guint index; kex_bits_next (&iter, &index);)
    {
      KexChainCell *cell = &board->cells[kex_bits_move_at (index)];

      cell->count = (guint8) (get_number (planes->load, G_N_ELEMENTS (planes->load), index)
                              - get_number (planes->bias, G_N_ELEMENTS (planes->bias), index));
      cell->owner =
          (guint8) (kex_bits_get (taken, index) ? planes->head.turn
                                                : kex_planes_owner_at (planes, index, owner_bits));
    }
}

static void
read_board (const KexPosition *position, KexChainGrid *board)
{
  read_planes (kex_planes_view (position), KEX_BITS_NONE, board);
}

static guint
count_protons (const KexPosition *position, guint seat)
{
  const KexPlanes *planes = kex_planes_view (position);

  return kex_planes_count_protons (
      planes, kex_planes_cells_of (planes, seat, kex_planes_count_owner_bits (planes)));
}

static guint64
mix (guint64 key, KexBits bits)
{
  for (guint word = 0; word < KEX_BITS_WORDS; word++)
    {
      key = (key ^ kex_bits_word (bits, word)) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
      key = (key ^ (key >> 32)) * G_GUINT64_CONSTANT (0xD6E8FEB86659FD93);
      key ^= key >> 29;
    }
  return key;
}

static guint64
hash (const KexPosition *position)
{
  const KexPlanes *planes = kex_planes_view (position);
  guint64 key = planes->head.turn * G_GUINT64_CONSTANT (0xA24BAED4963EE407);

  key = mix (mix (key, planes->load[0]), planes->load[1]);
  for (guint bit = 0; bit < kex_planes_count_owner_bits (planes); bit++)
    key = mix (key, planes->owner[bit]);
  return key;
}

static guint
list_moves (const KexPosition *position, KexMove moves[KEX_MAX_MOVES])
{
  const KexPlanes *planes = kex_planes_view (position);
  KexBitsIter iter;
  guint length = 0;

  if (planes->head.turn == KEX_NO_SEAT)
    return 0;

  iter = kex_bits_iterate (kex_planes_legal (planes, kex_planes_count_owner_bits (planes)));
  for (guint index; kex_bits_next (&iter, &index);)
    moves[length++] = kex_bits_move_at (index);
  return length;
}

static void
play (const KexPosition *before, KexMove move, KexPosition *after)
{
  KexPlanes *planes = edit (after);

  if (after != before)
    *planes = *kex_planes_view (before);
  kex_planes_play (planes, kex_bits_only (kex_bits_index_of (move)),
                   kex_planes_count_owner_bits (planes));
}

/* Each board ends one wave and begins the next. */
static void
record_board (const KexPlanes *planes, const KexBits *taken, GArray *waves)
{
  KexChainWave next = { 0 };

  read_planes (planes, *taken, &next.before);
  if (waves->len > 0)
    g_array_index (waves, KexChainWave, waves->len - 1).after = next.before;
  g_array_append_val (waves, next);
}

static void
play_traced (KexPosition *position, KexMove move, GArray *waves)
{
  KexPlanes *planes = edit (position);

  kex_planes_play_watched (planes, kex_bits_only (kex_bits_index_of (move)),
                           kex_planes_count_owner_bits (planes), record_board, waves);
  if (waves->len > 0)
    g_array_set_size (waves, waves->len - 1);
}

static void
resign (KexPosition *position, guint seat)
{
  KexPlanes *planes = edit (position);
  KexChainHead *head = &planes->head;

  planes->abandoned |= kex_planes_cells_of (planes, seat, kex_planes_count_owner_bits (planes));
  head->resigned |= kex_chain_seat_bit (seat);
  head->in &= ~kex_chain_seat_bit (seat);
  if (kex_chain_count_seats_in (head) == 1)
    head->turn = KEX_NO_SEAT;
  else if (head->turn == seat)
    head->turn = (guint16) kex_chain_seat_after (head, seat);
}

static guint64
count_sequences (const KexPlanes *planes, guint depth, guint owner_bits)
{
  KexBitsIter iter = kex_bits_iterate (kex_planes_legal (planes, owner_bits));
  guint64 total = 0;

  if (depth == 1)
    return kex_bits_count (iter.bits);

  for (guint index; kex_bits_next (&iter, &index);)
    {
      KexPlanes next = *planes;

      kex_planes_play (&next, kex_bits_only (index), owner_bits);
      if (next.head.turn == KEX_NO_SEAT)
        continue;
      total += depth == 2 ? kex_bits_count (kex_planes_legal (&next, owner_bits))
                          : count_sequences (&next, depth - 1, owner_bits);
    }
  return total;
}

static guint64
perft (const KexPosition *position, guint depth)
{
  const KexPlanes *planes = kex_planes_view (position);

  if (depth == 0)
    return 1;
  if (planes->head.turn == KEX_NO_SEAT)
    return 0;
  return count_sequences (planes, depth, kex_planes_count_owner_bits (planes));
}

const KexChainKernel KEX_CHAIN_BUILT (kex_chain_kernel) = {
  .write_board = write_board,
  .read_board = read_board,
  .count_protons = count_protons,
  .hash = hash,
  .list_moves = list_moves,
  .play = play,
  .play_traced = play_traced,
  .resign = resign,
  .perft = perft,
};
