#include "server/model/kex-result-news.h"

#include "core/kex-text.h"
#include "server/model/kex-chat-history.h"
#include "server/model/kex-ranking.h"

#include <glib/gi18n.h>

#define PODIUM_STEPS 3

static void
tell_party (KexModel *model, const char *kind, guint player, const char *name, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (JsonObject) line = kex_chat_message_new ("party", kind, player, name, text);

  kex_changes_add (model->changes, KEX_CHANGE_CHAT, 0, NULL, line);
}

void
kex_result_news_tell_winner (KexModel *model, const KexModelResult *result, guint number)
{
  const guint seat = kex_places_get_winner (&result->places);
  const KexModelPlayer *first = NULL;
  guint people = 0;

  for (guint i = 0; i < result->holders->len; i++)
    {
      const KexResultHolder *holder = &g_array_index (result->holders, KexResultHolder, i);
      const KexModelPlayer *player = kex_players_find (model->players, holder->id);

      if (holder->seat == seat && player != NULL && people++ == 0)
        first = player;
    }
  if (first != NULL)
    tell_party (model, people > 1 ? "team-won" : "won", first->id, first->name, number);
  else
    tell_party (model, seat == KEX_NO_SEAT ? "drawn" : "bot-won", 0, "", number);
}

/* As a line that someone says, since an older Kex shows no kind of event that it does not know. */
static void
tell_older_guest (KexModel *model, const KexComputer *computer, const char *text)
{
  const gint64 now = g_get_real_time ();
  g_autoptr (JsonObject) line = NULL;

  if (computer->presence != KEX_PRESENCE_HERE || (computer->features & KEX_FEATURE_TOURNAMENTS))
    return;

  line = kex_chat_message_new ("party", "say", 0, "Kex", text);
  json_object_set_int_member (line, "id", now);
  json_object_set_int_member (line, "time", now / G_USEC_PER_SEC);
  kex_changes_add (model->changes, KEX_CHANGE_REPLY, 0, computer->key, line);
}

void
kex_result_news_tell_break (KexModel *model)
{
  const KexModelTournament *tournament = &model->tournament;
  g_autoptr (GArray) ranking = kex_ranking_new (model);

  for (guint i = 0; i < ranking->len; i++)
    {
      const KexRank *rank = &g_array_index (ranking, KexRank, i);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *name = kex_text_dup_isolated (rank->player->name);

      if (rank->player->computer->players->len > 1)
        g_string_printf (text, "%s: ", name);
      if (kex_model_tournament_is_at_final (tournament))
        g_string_append (text, _ ("The final of the tournament is next."));
      else
        g_string_append_printf (text,
                                _ ("Round %u of %u of the tournament is next. You will be seated."),
                                tournament->round, tournament->plan.rounds);
      if (tournament->round > 1)
        {
          g_string_append_c (text, ' ');
          g_string_append_printf (text, _ ("Your place: %u. Your points: %u."), i + 1,
                                  rank->points);
        }
      tell_older_guest (model, rank->player->computer, text->str);
    }
}

void
kex_result_news_tell_podium (KexModel *model)
{
  g_autoptr (GArray) ranking = kex_ranking_new (model);
  g_autoptr (GString) text = g_string_new (_ ("The tournament is over."));

  g_return_if_fail (ranking->len > 0);

  kex_model_player_announce (g_array_index (ranking, KexRank, 0).player, "champion", NULL);
  for (guint i = 0; i < MIN (ranking->len, PODIUM_STEPS); i++)
    {
      g_autofree char *name =
          kex_text_dup_isolated (g_array_index (ranking, KexRank, i).player->name);

      g_string_append_printf (text, "%s %u. %s", i > 0 ? "," : "", i + 1, name);
    }
  for (guint i = 0; i < ranking->len; i++)
    {
      const KexModelPlayer *player = g_array_index (ranking, KexRank, i).player;

      if (player->index == player->computer->first_person)
        tell_older_guest (model, player->computer, text->str);
    }
}
