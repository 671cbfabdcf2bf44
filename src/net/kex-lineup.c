#include "net/kex-lineup.h"

/* With fewer cells, players are out before they have built anything. */
#define CELLS_PER_PLAYER 12

static guint
find_id (const KexIdList *self, guint id)
{
  guint index = 0;

  while (index < self->length && self->ids[index] != id)
    index++;
  return index;
}

gboolean
kex_id_list_has (const KexIdList *self, guint id)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return find_id (self, id) < self->length;
}

gboolean
kex_id_list_add (KexIdList *self, guint id)
{
  g_return_val_if_fail (self != NULL && id != 0, FALSE);

  if (!kex_id_list_has (self, id) && self->length < G_N_ELEMENTS (self->ids))
    self->ids[self->length++] = id;
  return kex_id_list_has (self, id);
}

void
kex_id_list_remove (KexIdList *self, guint id)
{
  g_return_if_fail (self != NULL);

  if (!kex_id_list_has (self, id))
    return;

  for (guint index = find_id (self, id) + 1; index < self->length; index++)
    self->ids[index - 1] = self->ids[index];
  self->length--;
}

static void
read_ids (KexIdList *list, JsonArray *array)
{
  for (guint i = 0; i < kex_array_get_length (array); i++)
    {
      const gint64 id = kex_array_get_int (array, i, 0);

      if (id > 0 && id <= G_MAXINT)
        kex_id_list_add (list, (guint) id);
    }
}

static JsonArray *
write_ids (const KexIdList *list)
{
  JsonArray *array = json_array_sized_new (list->length);

  for (guint i = 0; i < list->length; i++)
    json_array_add_int_element (array, list->ids[i]);
  return array;
}

void
kex_lineup_read (KexLineup *self, JsonObject *table)
{
  JsonObject *rematch = kex_message_get_object (table, "rematch");

  g_return_if_fail (self != NULL);

  *self = (KexLineup){
    .number = kex_read_count (table, "number"),
    .flexible = kex_message_get_bool (table, "flexible", FALSE),
    .auto_board = kex_message_get_bool (table, "auto_board", FALSE),
    .paused = kex_message_get_bool (table, "paused", FALSE),
    .challenged = kex_read_count (table, "challenged"),
    .rematch_by = kex_read_count (rematch, "player"),
  };
  if (self->number == 0)
    self->number = kex_read_count (table, "id");
  read_ids (&self->queue, kex_message_get_array (table, "queue"));
  read_ids (&self->unready, kex_message_get_array (rematch, "waiting"));
}

void
kex_lineup_write (const KexLineup *self, JsonObject *table)
{
  g_return_if_fail (self != NULL && table != NULL);

  json_object_set_int_member (table, "number", self->number);
  if (self->flexible)
    json_object_set_boolean_member (table, "flexible", TRUE);
  if (self->auto_board)
    json_object_set_boolean_member (table, "auto_board", TRUE);
  if (self->paused)
    json_object_set_boolean_member (table, "paused", TRUE);
  if (self->challenged != 0)
    json_object_set_int_member (table, "challenged", self->challenged);
  if (self->queue.length > 0)
    json_object_set_array_member (table, "queue", write_ids (&self->queue));
  if (self->rematch_by != 0)
    {
      JsonObject *rematch = json_object_new ();

      json_object_set_int_member (rematch, "player", self->rematch_by);
      json_object_set_array_member (rematch, "waiting", write_ids (&self->unready));
      json_object_set_object_member (table, "rematch", rematch);
    }
}

/* The game's usual board, or the smallest square above it with room for everybody. */
static char *
suggest_size (const KexGame *game, guint players)
{
  guint side = 0, height = 0;
  KexSetup usual;

  kex_setup_init (&usual, game, NULL, 0, NULL);
  kex_setup_get_size (&usual, &side, &height);
  while (side < game->max_side && side * side < players * CELLS_PER_PLAYER)
    side++;
  return g_strdup_printf ("%ux%u", side, side);
}

gboolean
kex_lineup_resize (const KexLineup *self, const KexSetup *setup, guint seats, guint taken,
                   KexSetup *resized, GError **error)
{
  g_autofree char *variant = NULL;

  g_return_val_if_fail (self != NULL && setup != NULL && seats > 0 && resized != NULL, FALSE);

  variant = self->auto_board && setup->game->max_side > 0 ? suggest_size (setup->game, taken)
                                                          : g_strdup (setup->variant);
  return kex_setup_init (resized, setup->game, variant, seats, error);
}

guint
kex_read_look (JsonObject *player)
{
  const guint look = kex_read_count (player, "look");

  return ((look != 0 ? look : kex_read_count (player, "id")) + KEX_MAX_SEATS - 1) % KEX_MAX_SEATS
         + 1;
}
