#include "library/kex-scoreboard.h"

#include "core/kex-text.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_NAME_CHARS (2 * KEX_MAX_NAME_CHARS)

static void
row_clear (KexScoreRow *row)
{
  g_free (row->name);
  g_free (row->identity);
}

KexScoreboard *
kex_scoreboard_new (const char *party, gboolean tournament, gint64 time)
{
  KexScoreboard *self;

  g_return_val_if_fail (party != NULL, NULL);

  self = g_new (KexScoreboard, 1);
  *self = (KexScoreboard){ kex_text_dup_clean (party, KEX_MAX_PARTY_NAME_CHARS), tournament, time,
                           g_array_new (FALSE, FALSE, sizeof (KexScoreRow)) };
  g_array_set_clear_func (self->rows, (GDestroyNotify) row_clear);
  return self;
}

void
kex_scoreboard_free (KexScoreboard *self)
{
  g_array_unref (self->rows);
  g_free (self->party);
  g_free (self);
}

void
kex_scoreboard_add (KexScoreboard *self, const KexScoreRow *row)
{
  KexScoreRow copy;

  g_return_if_fail (self != NULL && row != NULL);

  copy = *row;
  copy.name = kex_text_dup_clean (row->name, MAX_SHOWN_NAME_CHARS);
  copy.identity = g_strdup (row->identity);
  g_array_append_val (self->rows, copy);
}

const KexScoreRow *
kex_scoreboard_get (const KexScoreboard *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  return index < self->rows->len ? &g_array_index (self->rows, KexScoreRow, index) : NULL;
}

static void
add_player (KexScoreboard *self, KexPlayer *player, KexScoreRow row)
{
  row.name = (char *) kex_player_get_display_name (player);
  row.identity = (char *) kex_player_get_identity (player);
  row.look = kex_player_get_look (player);
  row.local = kex_player_get_local (player);
  kex_scoreboard_add (self, &row);
}

static KexScoreboard *
new_for_now (KexParty *party, gboolean tournament)
{
  return kex_scoreboard_new (kex_party_get_name (party), tournament,
                             g_get_real_time () / G_USEC_PER_SEC);
}

KexScoreboard *
kex_scoreboard_new_for_party (KexParty *party)
{
  GListModel *standings = kex_party_get_standings (party);
  KexScoreboard *self = new_for_now (party, FALSE);
  KexScoreRow row = { 0 };

  for (guint i = 0; i < MIN (g_list_model_get_n_items (standings), KEX_MAX_SCOREBOARD_ROWS); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (standings, i);

      if (i == 0 || row.points != kex_player_get_points (player)
          || row.wins != kex_player_get_wins (player))
        row.place = i + 1;
      row.points = kex_player_get_points (player);
      row.wins = kex_player_get_wins (player);
      row.played = kex_player_get_played (player);
      row.draws = kex_player_get_draws (player);
      add_player (self, player, row);
    }
  return self;
}

KexScoreboard *
kex_scoreboard_new_for_tournament (KexParty *party)
{
  KexTournament *tournament = kex_party_get_tournament (party);
  KexScoreboard *self = new_for_now (party, TRUE);
  const KexEntrant *entrant;

  for (guint i = 0; (entrant = kex_tournament_get_entrant (tournament, i)) != NULL; i++)
    add_player (self, entrant->player,
                (KexScoreRow){ .place = entrant->place,
                               .points = entrant->points,
                               .wins = entrant->wins,
                               .played = entrant->played });
  return self;
}

/* A spreadsheet takes a cell that begins like a formula for one, quoted or not, unless an
 * apostrophe comes first. */
static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s%s\"", *text != '\0' && strchr ("=+-@", *text) ? "'" : "",
                          cell->str);
}

char *
kex_scoreboard_dup_csv (const KexScoreboard *self)
{
  const char *const titles[] = { _ ("Place"), _ ("Name"), _ ("Points"), _ ("Won"), _ ("Played") };
  const KexScoreRow *row;
  GString *csv;

  g_return_val_if_fail (self != NULL, NULL);

  csv = g_string_new ("\uFEFF");
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      append_text (csv, titles[i]);
      g_string_append (csv, i + 1 < G_N_ELEMENTS (titles) ? "," : "\r\n");
    }
  for (guint i = 0; (row = kex_scoreboard_get (self, i)) != NULL; i++)
    {
      g_string_append_printf (csv, "%u,", row->place);
      append_text (csv, row->name);
      g_string_append_printf (csv, ",%u,%u,%u\r\n", row->points, row->wins, row->played);
    }
  return g_string_free (csv, FALSE);
}
