#include "core/kex-view.h"
#include "games/laser/kex-laser-private.h"

static const char kind_letters[] = {
  [KEX_LASER_STEP] = 'm',  [KEX_LASER_SWAP] = 'x',      [KEX_LASER_COMBINE] = 'c',
  [KEX_LASER_SPLIT] = 's', [KEX_LASER_CLOCKWISE] = '+', [KEX_LASER_ANTICLOCKWISE] = '-',
};

static const char *const refusal_codes[KEX_LASER_N_REFUSALS] = {
  [KEX_LASER_REFUSAL_NOT_REINFORCED] = "not-reinforced",
  [KEX_LASER_REFUSAL_DISTANCE] = "distance",
  [KEX_LASER_REFUSAL_TERRITORY] = "territory",
  [KEX_LASER_REFUSAL_SPLIT_TARGET] = "split-target",
  [KEX_LASER_REFUSAL_TAKEN] = "taken",
  [KEX_LASER_REFUSAL_SWAP_TARGET] = "swap-target",
  [KEX_LASER_REFUSAL_SWAP_TERRITORY] = "swap-territory",
};

static GVariant *
view_square (KexLaserSquare square)
{
  return g_variant_new ("(ii)", square.file, square.rank);
}

void
kex_laser_view_position (const KexPosition *position, GVariantBuilder *view)
{
  GVariant *emitters[] = { view_square (kex_laser_get_emitter (KEX_LASER_BLUE)),
                           view_square (kex_laser_get_emitter (KEX_LASER_GREEN)) };
  g_autoptr (GString) territory = g_string_new (NULL);

  for (KexLaserSquare square = { 0, KEX_LASER_RANKS - 1 }; square.rank >= 0; square.rank--)
    for (square.file = 0; square.file < KEX_LASER_FILES; square.file++)
      g_string_append_c (territory, (char) ('0' + kex_laser_get_territory (square)));
  kex_view_add_number (view, "width", KEX_LASER_FILES);
  kex_view_add_number (view, "height", KEX_LASER_RANKS);
  kex_view_add_text (view, "territory", territory->str);
  kex_view_add (view, "emitters", g_variant_new_array (NULL, emitters, G_N_ELEMENTS (emitters)));
}

/* The beam that `seat` fires on a board whose pieces have moved. Not floating. */
static GVariant *
dup_beam (const KexPosition *moved, guint seat)
{
  GVariantBuilder view = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GVariantBuilder path = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ii)"));
  g_auto (KexTrace) trace = { 0 };
  const KexLaserBeamPoint *end;

  kex_laser_trace_beam (moved, seat, &trace);
  for (guint i = 0; i < trace.steps->len; i++)
    g_variant_builder_add_value (
        &path, view_square (g_array_index (trace.steps, KexLaserBeamPoint, i).square));
  kex_view_add (&view, "path", g_variant_builder_end (&path));

  end = &g_array_index (trace.steps, KexLaserBeamPoint, trace.steps->len - 1);
  if (end->event != KEX_LASER_BEAM_LEAVES)
    kex_view_add_text (&view, "hit",
                       (const char[]){ kex_laser_get_letter (moved, end->square), '\0' });
  if (end->piece.kind == KEX_LASER_BASE && end->piece.seat == seat)
    kex_view_add (&view, "fatal", g_variant_new_boolean (TRUE));
  return g_variant_ref_sink (g_variant_builder_end (&view));
}

/* Most moves leave the beam as it is, so each different one is listed once. */
static void
add_previews (GVariantBuilder *view, const KexPosition *position, const KexMove *moves,
              guint n_moves)
{
  g_autoptr (GPtrArray) beams = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  const guint seat = kex_laser_game.turn (position);
  guint32 previews[KEX_MAX_MOVES];

  g_ptr_array_add (beams, dup_beam (position, seat));
  for (guint i = 0; i < n_moves; i++)
    {
      g_autoptr (GVariant) beam = NULL;
      KexPosition moved = *position;

      kex_laser_move_pieces (&moved, moves[i]);
      beam = dup_beam (&moved, seat);
      /* Serialized values compare as bytes; others would be printed first. */
      g_variant_get_data (beam);
      if (g_ptr_array_find_with_equal_func (beams, beam, g_variant_equal, &previews[i]))
        continue;
      previews[i] = beams->len;
      g_ptr_array_add (beams, g_steal_pointer (&beam));
    }
  kex_view_add (view, "beams", g_variant_new_array (NULL, (GVariant **) beams->pdata, beams->len));
  kex_view_add (
      view, "previews",
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, previews, n_moves, sizeof *previews));
}

static void
list_refusals (const KexPosition *position, KexLaserSquare from, gboolean split, GString **lists)
{
  for (KexLaserSquare to = { 0, from.rank - 1 }; to.rank <= from.rank + 1; to.rank++)
    for (to.file = from.file - 1; to.file <= from.file + 1; to.file++)
      {
        char text[KEX_MOVE_TEXT_SIZE];
        KexMove move;

        if (!kex_laser_square_is_on_board (to) || kex_laser_square_equal (from, to)
            || kex_laser_find_step (position, from, to, split, &move, NULL))
          continue;
        kex_laser_format_move (kex_laser_move_make (split ? KEX_LASER_SPLIT : KEX_LASER_STEP,
                                                    kex_laser_pack_square (from),
                                                    kex_laser_pack_square (to)),
                               text);
        kex_view_append_word (lists[kex_laser_explain_step (position, from, to, split)], text);
      }
}

static GVariant *
view_refusals (const KexPosition *position)
{
  GVariantBuilder view = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GString *lists[KEX_LASER_N_REFUSALS];

  for (guint i = 0; i < KEX_LASER_N_REFUSALS; i++)
    lists[i] = g_string_new (NULL);
  for (KexLaserSquare from = { 0, 0 }; from.rank < KEX_LASER_RANKS; from.rank++)
    for (from.file = 0; from.file < KEX_LASER_FILES; from.file++)
      {
        const KexLaserPiece piece = kex_laser_get_piece (position, from);

        if (piece.seat != kex_laser_game.turn (position))
          continue;
        list_refusals (position, from, FALSE, lists);
        if (piece.kind == KEX_LASER_REINFORCED)
          list_refusals (position, from, TRUE, lists);
      }
  for (guint i = 0; i < KEX_LASER_N_REFUSALS; i++)
    {
      if (lists[i]->len > 0)
        kex_view_add_text (&view, refusal_codes[i], lists[i]->str);
      g_string_free (lists[i], TRUE);
    }
  return g_variant_builder_end (&view);
}

void
kex_laser_view_moves (const KexPosition *position, const KexMove *moves, guint n_moves,
                      GVariantBuilder *view)
{
  char kinds[KEX_MAX_MOVES + 1] = "";

  for (guint i = 0; i < n_moves; i++)
    kinds[i] = kind_letters[kex_laser_move_kind (moves[i])];
  kex_view_add_text (view, "kinds", kinds);
  add_previews (view, position, moves, n_moves);
  kex_view_add (view, "refusals", view_refusals (position));
}

/* The squares of `shown` that differ from `other`, such as "e4=X e3=.". */
static GVariant *
view_changes (const KexPosition *shown, const KexPosition *other)
{
  GString *list = g_string_new (NULL);

  for (KexLaserSquare square = { 0, 0 }; square.rank < KEX_LASER_RANKS; square.rank++)
    for (square.file = 0; square.file < KEX_LASER_FILES; square.file++)
      if (kex_laser_get_letter (shown, square) != kex_laser_get_letter (other, square))
        {
          char text[KEX_LASER_SQUARE_TEXT_SIZE];

          kex_laser_format_square (square, text);
          kex_view_append_word (list, text);
          g_string_append_printf (list, "=%c", kex_laser_get_letter (shown, square));
        }
  return g_variant_new_take_string (g_string_free (list, FALSE));
}

void
kex_laser_view_trace (const KexPosition *before, KexMove move, const KexPosition *after,
                      const KexTrace *trace, GVariantBuilder *last)
{
  g_autoptr (GVariant) beam = NULL;
  KexPosition moved = *before;

  kex_laser_move_pieces (&moved, move);
  beam = dup_beam (&moved, kex_laser_game.turn (before));
  kex_view_add (last, "was", view_changes (before, after));
  kex_view_add_text (last, "kind",
                     (const char[]){ kind_letters[kex_laser_move_kind (move)], '\0' });
  kex_view_add_number (last, "move_ms", KEX_LASER_MOVE_MS);
  kex_view_add_number (last, "beam_ms", kex_laser_trace_get_beam_ms (trace));
  kex_view_add (last, "beam", beam);
}
