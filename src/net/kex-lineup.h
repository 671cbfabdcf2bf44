#pragma once

#include "net/kex-protocol.h"

/* Player ids, each once, in the order in which they were added. */
typedef struct
{
  guint length;
  guint ids[KEX_MAX_SEATS];
} KexIdList;

gboolean kex_id_list_has (const KexIdList *self, guint id);
/* FALSE if the list is full. */
gboolean kex_id_list_add (KexIdList *self, guint id);
void kex_id_list_remove (KexIdList *self, guint id);

/* What the feature `tables` adds to a table, for host and guest alike: see docs/tables.md. */
typedef struct
{
  guint number;        /* what people call it: unlike its id, small and used again */
  gboolean flexible;   /* it seats whoever comes */
  gboolean auto_board; /* its board follows the number of players */
  gboolean paused;
  guint challenged;  /* the player for whom its open seat is kept, or 0 */
  KexIdList queue;   /* the spectators who said Play Next */
  guint rematch_by;  /* who first asked for a rematch, or 0 */
  KexIdList unready; /* whom that rematch waits for */
} KexLineup;

/* From and to a table's message or document. */
void kex_lineup_read (KexLineup *self, JsonObject *table);
void kex_lineup_write (const KexLineup *self, JsonObject *table);

/* `setup` for another number of seats, of which `taken` are. FALSE if they do not fit. */
gboolean kex_lineup_resize (const KexLineup *self, const KexSetup *setup, guint seats, guint taken,
                            KexSetup *resized, GError **error);

/* A player's `look`, from 1 to KEX_MAX_SEATS: which colour and symbol every screen gives them. An
 * older host gives none, and then it follows from the `id`. */
guint kex_read_look (JsonObject *player);
