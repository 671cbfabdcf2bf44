#include "view-checks.h"

#include "core/kex-view.h"

static guint
get_number (GVariant *view, const char *name)
{
  guint32 number = 0;

  g_assert_true (g_variant_lookup (view, name, "u", &number));
  return number;
}

static const char *
get_text (GVariant *view, const char *name)
{
  const char *text = NULL;

  g_assert_true (g_variant_lookup (view, name, "&s", &text));
  return text;
}

static gboolean
has (GVariant *view, const char *name)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (view, name, NULL);

  return value != NULL;
}

/* The cells of board text, from the top left. */
static GPtrArray *
split_board (const char *text)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  const gboolean commas = strchr (text, ',') != NULL;

  while (*text != '\0')
    {
      const gsize length = commas ? strcspn (text, ",/") : 1;

      g_ptr_array_add (cells, g_strndup (text, length));
      text += length;
      text += strspn (text, ",/");
    }
  return cells;
}

static void
apply_changes (GVariant *view, GPtrArray *cells, const char *changes)
{
  g_auto (GStrv) words = g_strsplit (changes, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      char *equals;
      const guint row = get_number (view, "height") - g_ascii_strtoull (*word + 1, &equals, 10);
      const guint index = (row * get_number (view, "width")) + (**word - 'a');

      g_assert_true (*equals == '=');
      g_assert_cmpuint (index, <, cells->len);
      g_assert_cmpstr (cells->pdata[index], !=, equals + 1);
      g_free (cells->pdata[index]);
      cells->pdata[index] = g_strdup (equals + 1);
    }
}

static void
assert_cells (const GPtrArray *cells, const char *text)
{
  g_autoptr (GPtrArray) expected = split_board (text);

  g_assert_cmpuint (cells->len, ==, expected->len);
  for (guint i = 0; i < cells->len; i++)
    g_assert_cmpstr (cells->pdata[i], ==, expected->pdata[i]);
}

/* Waves, in a game that has them, must lead to the board and fill the move's time. */
static void
check_waves (GVariant *view, GVariant *last, GPtrArray *cells)
{
  g_autoptr (GVariant) waves = g_variant_lookup_value (last, "waves", NULL);
  guint ms = get_number (last, "move_ms");

  if (waves == NULL || g_variant_n_children (waves) == 0)
    return;

  for (gsize i = 0; i < g_variant_n_children (waves); i++)
    {
      g_autoptr (GVariant) wave = g_variant_get_child_value (waves, i);

      g_assert_cmpstr (get_text (wave, "bursts"), !=, "");
      /* The placed proton is in no wave, so its cell may seem to stay as it was. */
      if (i == 0)
        {
          g_autofree char *placed = g_strconcat (get_text (last, "move"), "=placed", NULL);

          apply_changes (view, cells, placed);
        }
      apply_changes (view, cells, get_text (wave, "cells"));
      ms += get_number (wave, "ms");
    }
  assert_cells (cells, get_text (view, "board"));
  g_assert_cmpuint (ms, ==, get_number (last, "ms"));
}

static void
check_last_move (const KexMatch *match, GVariant *view, const char *previous)
{
  g_autoptr (GVariant) last = g_variant_lookup_value (view, "last", NULL);
  g_autoptr (GPtrArray) cells = split_board (get_text (view, "board"));
  char text[KEX_MOVE_TEXT_SIZE];
  const KexAction *action;

  g_assert_cmpuint (cells->len, ==,
                    (gsize) get_number (view, "width") * get_number (view, "height"));
  g_assert_cmpint (last != NULL, ==, previous != NULL);
  if (last == NULL)
    return;

  action = kex_match_get_action (match, get_number (last, "ply") - 1);
  kex_action_format (action, kex_match_get_game (match), text);
  g_assert_cmpint (action->kind, ==, KEX_ACTION_MOVE);
  g_assert_cmpstr (get_text (last, "move"), ==, text);
  g_assert_cmpuint (get_number (last, "seat"), ==, action->seat);
  g_assert_cmpuint (get_number (last, "move_ms"), <=, get_number (last, "ms"));
  g_assert_cmpuint (get_number (last, "ms"), <=, KEX_MAX_SHOW_MS);

  apply_changes (view, cells, get_text (last, "was"));
  assert_cells (cells, previous);
  check_waves (view, last, cells);
}

/* A preview, in a game that has them, must be the beam that the move then fires. */
static void
check_preview (const KexMatch *match, GVariant *view, const char *move, guint index)
{
  g_autoptr (GVariant) previews = g_variant_lookup_value (view, "previews", NULL);
  g_autoptr (GVariant) beams = g_variant_lookup_value (view, "beams", NULL);
  g_autoptr (GVariant) next = NULL, last = NULL, fired = NULL, promised = NULL;
  g_autoptr (KexMatch) copy = NULL;
  guint32 number;

  if (previews == NULL)
    return;

  copy = kex_match_copy (match);
  g_assert_true (kex_match_play (copy, move, NULL, NULL));
  next = kex_match_dup_view (copy, KEX_VIEW_TRACE);
  last = g_variant_lookup_value (next, "last", NULL);
  fired = g_variant_lookup_value (last, "beam", NULL);
  g_variant_get_child (previews, index, "u", &number);
  promised = g_variant_get_child_value (beams, number);
  g_assert_cmpvariant (promised, fired);
  g_assert_cmpint (has (promised, "fatal"), ==,
                   get_text (next, "status")[kex_match_get_turn (match) - 1] == 'o');
}

static void
check_moves (const KexMatch *match, GVariant *view)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);
  g_autoptr (GVariant) refusals = g_variant_lookup_value (view, "refusals", NULL);
  g_auto (GStrv) moves = g_strsplit (get_text (view, "moves"), " ", -1);
  const guint previewed = kex_match_get_length (match) % g_strv_length (moves);
  KexMove move;

  g_assert_cmpuint (g_strv_length (moves), ==, game->perft (position, 1));
  for (char **text = moves; *text != NULL; text++)
    g_assert_true (game->parse_move (position, *text, &move, NULL));
  check_preview (match, view, moves[previewed], previewed);

  for (gsize i = 0; i < g_variant_n_children (refusals); i++)
    {
      g_autoptr (GVariant) list = NULL;
      g_auto (GStrv) refused = NULL;

      g_variant_get_child (refusals, i, "{sv}", NULL, &list);
      refused = g_strsplit (g_variant_get_string (list, NULL), " ", -1);
      for (char **text = refused; *text != NULL; text++)
        g_assert_false (game->parse_move (position, *text, &move, NULL));
    }
}

static void
check_seats (const KexMatch *match, GVariant *view)
{
  const KexSetup *setup = kex_match_get_setup (match);
  const KexPosition *position = kex_match_get_position (match);
  g_autoptr (GVariant) material = g_variant_lookup_value (view, "material", NULL);
  const char *status = get_text (view, "status");

  g_assert_cmpuint (strlen (status), ==, setup->seats);
  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      guint32 amount;

      g_variant_get_child (material, seat - 1, "u", &amount);
      g_assert_cmpuint (amount, ==, setup->game->material (position, seat));
      g_assert_true (status[seat - 1] == "ior"[setup->game->seat_status (position, seat)]);
    }
}

void
check_view (const KexMatch *match, const char *previous)
{
  g_autoptr (GVariant) view = kex_match_dup_view (match, KEX_VIEW_TRACE | KEX_VIEW_MOVES);
  g_autoptr (GVariant) plain = kex_match_dup_view (match, KEX_VIEW_PLAIN);

  g_assert_cmpuint (get_number (view, "ply"), ==, kex_match_get_length (match));
  g_assert_cmpuint (get_number (view, "turn"), ==, kex_match_get_turn (match));
  g_assert_cmpint (has (view, "result"), ==, kex_match_is_over (match));
  g_assert_cmpint (has (view, "moves"), !=, kex_match_is_over (match));
  g_assert_cmpstr (get_text (plain, "board"), ==, get_text (view, "board"));
  g_assert_false (has (plain, "moves"));
  check_seats (match, view);
  check_last_move (match, view, previous);
  if (!kex_match_is_over (match))
    check_moves (match, view);
}
