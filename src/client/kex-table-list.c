#include "client/kex-table-list.h"

#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-values.h"
#include "games/kex-games.h"

struct KexTableList
{
  KexParty *party; /* owns the list */
  GPtrArray *tables;
  GListStore *listed;
  KexTable *former;    /* what the table that is about to be updated replaces */
  GHashTable *counted; /* the ids updated since a census began */
  guint latest;        /* the id of the table last come to */
  gboolean arrived;    /* there, and nobody has been told */
};

KexTableList *
kex_table_list_new (KexParty *party)
{
  KexTableList *self = g_new0 (KexTableList, 1);

  self->party = party;
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
  self->listed = g_list_store_new (KEX_TYPE_TABLE);
  self->counted = g_hash_table_new (NULL, NULL);
  return self;
}

void
kex_table_list_free (KexTableList *self)
{
  g_ptr_array_unref (self->tables);
  g_object_unref (self->listed);
  g_hash_table_unref (self->counted);
  g_free (self);
}

KexTable *
kex_table_list_ensure (KexTableList *self, JsonObject *message, gboolean *added)
{
  const guint id = kex_read_count (message, "id");
  KexTable *table = kex_table_list_find (self, id);
  guint position;
  KexLineup lineup;
  KexSetup setup;

  if (id == 0 || !kex_read_setup (message, kex_games_find, &setup, NULL))
    return NULL;
  if (table != NULL && kex_setup_equal (kex_table_get_setup (table), &setup))
    return table;

  if (g_set_object (&self->former, table))
    g_ptr_array_remove (self->tables, table);
  /* Twice the limit: during a census, the tables that have closed are still here. */
  if (self->tables->len >= 2 * KEX_MAX_TABLES)
    return NULL;

  kex_lineup_read (&lineup, message);
  position = self->tables->len;
  while (position > 0
         && kex_table_get_lineup (self->tables->pdata[position - 1])->number > lineup.number)
    position--;
  table = kex_table_new (self->party, id, &setup, self->former);
  g_ptr_array_insert (self->tables, (int) position, table);
  *added = TRUE;
  return table;
}

void
kex_table_list_update (KexTableList *self, KexTable *table, JsonObject *message)
{
  g_autoptr (KexTable) former = g_steal_pointer (&self->former);
  const gboolean was_joined = kex_table_get_joined (former != NULL ? former : table);

  g_hash_table_add (self->counted, GUINT_TO_POINTER (kex_table_get_id (table)));
  kex_table_update (table, message);
  if (former != NULL)
    kex_table_note_replaced (former, table);
  if (kex_table_get_joined (table) && !was_joined)
    kex_table_list_note_arrival (self, table);
}

void
kex_table_list_remove (KexTableList *self, guint id)
{
  g_autoptr (KexTable) table = NULL;

  if (!g_set_object (&table, kex_table_list_find (self, id)))
    return;

  g_hash_table_remove (self->counted, GUINT_TO_POINTER (id));
  g_ptr_array_remove (self->tables, table);
  kex_table_note_closed (table);
}

void
kex_table_list_begin_census (KexTableList *self)
{
  g_hash_table_remove_all (self->counted);
}

void
kex_table_list_end_census (KexTableList *self)
{
  KexTable *current;

  for (guint i = self->tables->len; i-- > 0;)
    {
      const guint id = kex_table_get_id (self->tables->pdata[i]);

      if (!g_hash_table_contains (self->counted, GUINT_TO_POINTER (id)))
        kex_table_list_remove (self, id);
    }

  current = kex_table_list_get_current (self);
  if (self->arrived && current != NULL)
    self->latest = kex_table_get_id (current);
}

GPtrArray *
kex_table_list_get_all (KexTableList *self)
{
  return self->tables;
}

KexTable *
kex_table_list_find (KexTableList *self, guint id)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (kex_table_get_id (self->tables->pdata[i]) == id)
      return self->tables->pdata[i];
  return NULL;
}

/* A seat in an unfinished match comes first, then the table last come to. */
static guint
rate (KexTableList *self, KexTable *table)
{
  const gboolean live = kex_table_get_phase (table) != KEX_PHASE_OVER;
  const gboolean seated = kex_table_get_local_seat (table) != KEX_NO_SEAT;

  if (!kex_table_get_joined (table))
    return 0;
  return 1 + (kex_table_get_id (table) == self->latest) + 2 * live + 4 * (live && seated);
}

KexTable *
kex_table_list_get_current (KexTableList *self)
{
  KexTable *best = NULL;

  for (guint i = 0; i < self->tables->len; i++)
    if (rate (self, self->tables->pdata[i]) > (best != NULL ? rate (self, best) : 0))
      best = self->tables->pdata[i];
  return best;
}

void
kex_table_list_note_arrival (KexTableList *self, KexTable *table)
{
  self->arrived = TRUE;
  self->latest = kex_table_get_id (table);
}

KexTable *
kex_table_list_take_arrival (KexTableList *self)
{
  KexTable *table = self->arrived ? kex_table_list_find (self, self->latest) : NULL;

  self->arrived = FALSE;
  return table != NULL && kex_table_get_joined (table) ? table : NULL;
}

static void
find_players (KexTable *table, GHashTable *busy, GHashTable *seated)
{
  g_autoptr (GPtrArray) holders = kex_table_dup_holders (table);
  GListModel *spectators = kex_table_get_spectators (table);
  const gboolean live = kex_table_get_phase (table) != KEX_PHASE_OVER;

  for (guint i = 0; i < holders->len; i++)
    {
      g_hash_table_add (seated, kex_seat_get_player (holders->pdata[i]));
      if (live && !kex_seat_get_left (holders->pdata[i]))
        g_hash_table_add (busy, kex_seat_get_player (holders->pdata[i]));
    }
  for (guint i = 0; live && i < g_list_model_get_n_items (spectators); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (spectators, i);

      g_hash_table_add (busy, player);
    }
}

void
kex_table_list_find_players (KexTableList *self, GHashTable *busy, GHashTable *seated)
{
  for (guint i = 0; i < self->tables->len; i++)
    find_players (self->tables->pdata[i], busy, seated);
}

void
kex_table_list_publish (KexTableList *self)
{
  kex_update_store (self->listed, self->tables);
}

GListModel *
kex_table_list_get_listed (KexTableList *self)
{
  return G_LIST_MODEL (self->listed);
}
