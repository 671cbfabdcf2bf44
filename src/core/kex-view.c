#include "core/kex-view.h"

#include "core/kex-match-private.h"
#include "core/kex-places.h"

void
kex_view_add (GVariantBuilder *view, const char *name, GVariant *value)
{
  g_return_if_fail (view != NULL && name != NULL && value != NULL);

  g_variant_builder_add (view, "{sv}", name, value);
}

void
kex_view_add_number (GVariantBuilder *view, const char *name, guint number)
{
  kex_view_add (view, name, g_variant_new_uint32 (number));
}

void
kex_view_add_text (GVariantBuilder *view, const char *name, const char *text)
{
  kex_view_add (view, name, g_variant_new_string (text));
}

void
kex_view_append_word (GString *list, const char *word)
{
  g_return_if_fail (list != NULL && word != NULL);

  if (list->len > 0)
    g_string_append_c (list, ' ');
  g_string_append (list, word);
}

static void
add_seats (GVariantBuilder *view, const KexSetup *setup, const KexPosition *position)
{
  static const char letters[] = {
    [KEX_SEAT_IN] = 'i',
    [KEX_SEAT_OUT] = 'o',
    [KEX_SEAT_RESIGNED] = 'r',
  };
  char status[KEX_MAX_SEATS + 1] = "";
  guint32 material[KEX_MAX_SEATS];

  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      status[seat - 1] = letters[setup->game->seat_status (position, seat)];
      material[seat - 1] = setup->game->material (position, seat);
    }
  kex_view_add_text (view, "status", status);
  kex_view_add (
      view, "material",
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, material, setup->seats, sizeof *material));
}

/* Nothing while every seat is still in. */
static void
add_places (GVariantBuilder *view, const KexMatch *match)
{
  const KexPlaces places = kex_match_find_places (match);
  guint32 numbers[KEX_MAX_SEATS], any = 0;

  for (guint seat = 1; seat <= places.n_seats; seat++)
    any |= numbers[seat - 1] = places.of_seat[seat];
  if (any != 0)
    kex_view_add (view, "places",
                  g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, numbers, places.n_seats,
                                             sizeof *numbers));
}

static GVariant *
view_result (const KexMatch *match)
{
  static const char *const outcomes[] = {
    [KEX_OUTCOME_WIN] = "win",
    [KEX_OUTCOME_DRAW] = "draw",
    [KEX_OUTCOME_SOLVED] = "solved",
  };
  static const char *const causes[] = {
    [KEX_DRAW_AGREEMENT] = "agreement",
    [KEX_DRAW_REPETITION] = "repetition",
    [KEX_DRAW_NO_PROGRESS] = "no-progress",
    [KEX_DRAW_NO_MOVE] = "no-move",
  };
  const KexSetup *setup = kex_match_get_setup (match);
  const KexResult result = kex_match_get_result (match);
  const KexBiggestMove biggest = kex_match_find_biggest_move (match);
  GVariantBuilder view = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  kex_view_add_text (&view, "outcome", outcomes[result.outcome]);
  if (result.outcome == KEX_OUTCOME_WIN)
    kex_view_add_number (&view, "winner", result.winner);
  else if (result.outcome == KEX_OUTCOME_DRAW)
    kex_view_add_text (&view, "cause", causes[result.cause]);
  else
    kex_view_add_number (&view, "score", result.score);
  if (result.outcome == KEX_OUTCOME_SOLVED && setup->game->best_score != NULL)
    kex_view_add_number (&view, "best", setup->game->best_score (setup));
  kex_view_add_number (&view, "biggest_seat", biggest.seat);
  kex_view_add_number (&view, "biggest_impact", biggest.impact);
  return g_variant_builder_end (&view);
}

static void
add_moves (GVariantBuilder *view, const KexGame *game, const KexPosition *position)
{
  g_autoptr (GString) list = g_string_new (NULL);
  KexMove moves[KEX_MAX_MOVES];
  const guint n_moves = game->list_moves (position, moves);

  for (guint i = 0; i < n_moves; i++)
    {
      char text[KEX_MOVE_TEXT_SIZE];

      game->format_move (moves[i], text);
      kex_view_append_word (list, text);
    }
  kex_view_add_text (view, "moves", list->str);
  game->view_moves (position, moves, n_moves, view);
}

static void
add_trace (GVariantBuilder *last, const KexMatch *match, KexMove move)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *before = kex_match_get_position_before (match);
  g_auto (KexTrace) trace = { 0 };
  KexPosition after = *before;

  game->apply (&after, move, &trace);
  kex_view_add_number (last, "ms", trace.show_ms);
  kex_view_add_number (last, "impact", trace.impact);
  game->view_trace (before, move, &after, &trace, last);
}

/* The last move, though others may have resigned since. */
static void
add_last_move (GVariantBuilder *view, const KexMatch *match, KexViewFlags flags)
{
  GVariantBuilder last = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  guint ply = kex_match_get_length (match);
  char text[KEX_MOVE_TEXT_SIZE];
  const KexAction *action;

  while (ply > 0 && kex_match_get_action (match, ply - 1)->kind != KEX_ACTION_MOVE)
    ply--;
  if (ply == 0)
    return;

  action = kex_match_get_action (match, ply - 1);
  kex_action_format (action, kex_match_get_game (match), text);
  kex_view_add_number (&last, "ply", ply);
  kex_view_add_number (&last, "seat", action->seat);
  kex_view_add_text (&last, "move", text);
  if ((flags & KEX_VIEW_TRACE) != 0)
    add_trace (&last, match, action->move);
  kex_view_add (view, "last", g_variant_builder_end (&last));
}

GVariant *
kex_match_dup_view (const KexMatch *self, KexViewFlags flags)
{
  GVariantBuilder view = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  const KexPosition *position;
  const KexSetup *setup;

  g_return_val_if_fail (self != NULL, NULL);

  setup = kex_match_get_setup (self);
  position = kex_match_get_position (self);
  kex_view_add_number (&view, "ply", kex_match_get_length (self));
  kex_view_add_number (&view, "turn", kex_match_get_turn (self));
  kex_view_add (&view, "board", g_variant_new_take_string (setup->game->dup_board_text (position)));
  setup->game->view_position (position, &view);
  add_seats (&view, setup, position);
  add_places (&view, self);
  add_last_move (&view, self, flags);
  if (kex_match_is_over (self))
    kex_view_add (&view, "result", view_result (self));
  else if ((flags & KEX_VIEW_MOVES) != 0)
    add_moves (&view, setup->game, position);
  return g_variant_ref_sink (g_variant_builder_end (&view));
}
