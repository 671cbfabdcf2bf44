#include "session/kex-match-saver.h"

#include "client/kex-team.h"
#include "core/kex-text.h"
#include "library/kex-autosave.h"

struct _KexMatchSaver
{
  GObject parent_instance;

  KexLibrary *library;
  KexParty *party;
  KexKeeper *keeper;
  KexAutosave *autosave;
  GHashTable *unfinished; /* the id of the match that is saved, by table */
};

G_DEFINE_FINAL_TYPE (KexMatchSaver, kex_match_saver, G_TYPE_OBJECT)

static void
kex_match_saver_dispose (GObject *object)
{
  KexMatchSaver *self = KEX_MATCH_SAVER (object);

  g_clear_pointer (&self->unfinished, g_hash_table_unref);
  g_clear_object (&self->autosave);
  g_clear_object (&self->party);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (kex_match_saver_parent_class)->dispose (object);
}

static void
kex_match_saver_class_init (KexMatchSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_match_saver_dispose;
}

static void
kex_match_saver_init (KexMatchSaver *self)
{
  self->unfinished = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
}

static void
name_members (KexRecord *record, guint seat, const KexTeam *team)
{
  g_autofree char *names = kex_team_dup_member_names (team);
  g_autofree char *clean = kex_text_dup_clean (names, G_MAXUINT);

  kex_record_set_members (record, seat, clean);
}

KexRecord *
kex_record_new_for_table (KexTable *table, const char *party_name)
{
  KexRecord *record;

  g_return_val_if_fail (KEX_IS_TABLE (table), NULL);

  record = kex_record_new (kex_table_get_match (table));
  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);
      g_autofree char *full_name = kex_seat_dup_full_name (seat);
      g_autofree char *name = kex_text_dup_clean (full_name, G_MAXUINT);

      if (kex_seat_get_holder (seat) != KEX_HOLDER_OPEN)
        kex_record_set_player (record, number, name, kex_seat_get_identity (seat));
      if (kex_seat_get_holder (seat) == KEX_HOLDER_BOT)
        kex_record_set_bot (record, number, kex_seat_get_level (seat));
      if (kex_seat_get_team (seat) != NULL)
        name_members (record, number, kex_seat_get_team (seat));
    }
  if (party_name != NULL)
    kex_record_set_tag (record, KEX_TAG_PARTY, party_name);
  return record;
}

static void
forget_match (KexMatchSaver *self, KexTable *table)
{
  const char *match_id = g_hash_table_lookup (self->unfinished, table);

  if (match_id == NULL)
    return;

  kex_autosave_drop_match (self->autosave, match_id);
  g_hash_table_remove (self->unfinished, table);
}

static gboolean
is_played_here (KexTable *table)
{
  return kex_table_get_joined (table) && kex_table_get_local_seat (table) != KEX_NO_SEAT
         && kex_table_get_phase (table) != KEX_PHASE_WAITING;
}

/* A local game in which only bots have moved is not worth coming back to. */
static gboolean
has_begun_here (KexTable *table)
{
  const KexMatch *match = kex_table_get_match (table);

  for (guint i = 0; i < kex_match_get_length (match); i++)
    {
      const guint seat = kex_match_get_action (match, i)->seat;

      if (seat == KEX_NO_SEAT || kex_seat_get_local (kex_table_get_seat (table, seat)))
        return TRUE;
    }
  return kex_match_is_over (match);
}

static void
save_match (KexMatchSaver *self, KexTable *table)
{
  const gboolean is_local = kex_keeper_get_kind (self->keeper) == KEX_PARTY_KIND_LOCAL;
  const gboolean is_worth_saving = !is_local || has_begun_here (table);
  const char *match_id = kex_table_get_match_id (table);
  g_autoptr (KexRecord) record = NULL;

  if (!is_played_here (table))
    return;

  if (!is_worth_saving || g_strcmp0 (g_hash_table_lookup (self->unfinished, table), match_id) != 0)
    forget_match (self, table);
  if (!is_worth_saving)
    return;

  if (self->autosave == NULL)
    self->autosave = kex_autosave_new (self->library, kex_keeper_get_party_id (self->keeper));
  record = kex_record_new_for_table (table, is_local ? NULL : kex_party_get_name (self->party));
  kex_autosave_save_match (self->autosave, match_id, record);
  if (kex_match_is_over (kex_table_get_match (table)))
    g_hash_table_remove (self->unfinished, table);
  else
    g_hash_table_insert (self->unfinished, g_object_ref (table), g_strdup (match_id));
}

static void
on_table_changed (KexMatchSaver *self, KexTable *table)
{
  if (!is_played_here (table))
    forget_match (self, table);
}

static void
watch_table (KexMatchSaver *self, KexTable *table)
{
  g_signal_connect_object (table, "started", G_CALLBACK (save_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "match-changed", G_CALLBACK (save_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "closed", G_CALLBACK (forget_match), self, G_CONNECT_SWAPPED);
}

KexMatchSaver *
kex_match_saver_new (KexLibrary *library, KexParty *party, KexKeeper *keeper)
{
  KexMatchSaver *self;

  g_return_val_if_fail (KEX_IS_LIBRARY (library) && KEX_IS_PARTY (party) && keeper != NULL, NULL);

  self = g_object_new (KEX_TYPE_MATCH_SAVER, NULL);
  self->library = g_object_ref (library);
  self->party = g_object_ref (party);
  self->keeper = keeper;
  g_signal_connect_object (party, "table-added", G_CALLBACK (watch_table), self, G_CONNECT_SWAPPED);
  return self;
}

static void
drop_match (gpointer table, gpointer match_id, gpointer autosave)
{
  kex_autosave_drop_match (autosave, match_id);
}

void
kex_match_saver_drop_unfinished (KexMatchSaver *self)
{
  g_return_if_fail (KEX_IS_MATCH_SAVER (self));

  g_hash_table_foreach (self->unfinished, drop_match, self->autosave);
  g_hash_table_remove_all (self->unfinished);
}
