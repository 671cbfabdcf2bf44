#pragma once

#include "bots/kex-bot.h"

/* What `setoption` sets. */
typedef struct
{
  KexSetup setup;
  GHashTable *variants; /* by game, so that Size and Layout may come before Game */
  char *level;          /* as it was set, since a name is another level in each game */
  KexBudget budget;     /* without limits */
} KexUgiSettings;

void kex_ugi_settings_init (KexUgiSettings *self);
void kex_ugi_settings_clear (KexUgiSettings *self);
/* Prints the `option` lines. */
void kex_ugi_settings_list (void);
/* On failure nothing has changed. */
gboolean kex_ugi_settings_set (KexUgiSettings *self, const char *name, const char *value,
                               GError **error);

/* Adds the limits in the words after `go` to a budget. */
gboolean kex_ugi_parse_limits (char *const *words, guint seat, KexBudget *budget, GError **error);
