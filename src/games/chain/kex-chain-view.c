#include "games/chain/kex-chain-view.h"

#include "core/kex-view.h"
#include "games/chain/kex-chain-text.h"

static void
append_square (GString *list, KexMove cell)
{
  char square[KEX_MOVE_TEXT_SIZE];

  kex_chain_format_move (cell, square);
  kex_view_append_word (list, square);
}

void
kex_chain_view_position (const KexPosition *position, GVariantBuilder *view)
{
  g_autoptr (GString) masses = g_string_new (NULL);
  KexChainGrid board;

  kex_chain_read_grid (position, &board);
  for (guint y = board.height; y-- > 0;)
    for (guint x = 0; x < board.width; x++)
      g_string_append_c (
          masses,
          (char) ('0' + kex_chain_grid_get_critical_mass (&board, kex_chain_move_at (x, y))));
  kex_view_add_number (view, "width", board.width);
  kex_view_add_number (view, "height", board.height);
  kex_view_add_text (view, "masses", masses->str);
}

void
kex_chain_view_moves (const KexPosition *position, const KexMove *moves, guint n_moves,
                      GVariantBuilder *view)
{
  GVariantBuilder refusals = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GString) resigned = g_string_new (NULL);
  KexChainGrid board;

  kex_chain_read_grid (position, &board);
  for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    if (board.cells[cell].count > 0
        && kex_chain_game.seat_status (position, board.cells[cell].owner) == KEX_SEAT_RESIGNED)
      append_square (resigned, cell);
  if (resigned->len > 0)
    kex_view_add_text (&refusals, "resigned", resigned->str);
  kex_view_add (view, "refusals", g_variant_builder_end (&refusals));
}

/* The cells of `shown` that differ from `other`, such as "a1=. a2=1:2". */
static GVariant *
view_changes (const KexChainGrid *shown, const KexChainGrid *other)
{
  GString *list = g_string_new (NULL);

  for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    if (shown->cells[cell].count != other->cells[cell].count
        || shown->cells[cell].owner != other->cells[cell].owner)
      {
        append_square (list, cell);
        kex_chain_append_cell (g_string_append_c (list, '='), shown->cells[cell]);
      }
  return g_variant_new_take_string (g_string_free (list, FALSE));
}

static GVariant *
view_wave (const KexChainWave *wave)
{
  GVariantBuilder view = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GString) bursts = g_string_new (NULL);

  for (KexMove cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    if (wave->before.cells[cell].count > 0
        && wave->before.cells[cell].count >= kex_chain_grid_get_critical_mass (&wave->before, cell))
      append_square (bursts, cell);
  kex_view_add_number (&view, "ms", wave->show_ms);
  kex_view_add_text (&view, "bursts", bursts->str);
  kex_view_add (&view, "cells", view_changes (&wave->after, &wave->before));
  return g_variant_builder_end (&view);
}

void
kex_chain_view_trace (const KexPosition *before, KexMove move, const KexPosition *after,
                      const KexTrace *trace, GVariantBuilder *last)
{
  GVariantBuilder waves = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  KexChainGrid was, now;

  kex_chain_read_grid (before, &was);
  kex_chain_read_grid (after, &now);
  kex_view_add (last, "was", view_changes (&was, &now));
  kex_view_add_number (last, "move_ms", KEX_CHAIN_PLACE_MS);
  for (guint i = 0; trace->steps != NULL && i < trace->steps->len; i++)
    g_variant_builder_add_value (&waves,
                                 view_wave (&g_array_index (trace->steps, KexChainWave, i)));
  kex_view_add (last, "waves", g_variant_builder_end (&waves));
}
