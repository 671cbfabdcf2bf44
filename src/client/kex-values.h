#pragma once

#include "net/kex-protocol.h"

#include <gio/gio.h>

/* Small helpers for turning a host's word into properties and list models. */

#define KEX_MAX_MATCH_ID_CHARS 64

#define KEX_READ_ONLY (G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* A member made safe to show; empty if there is none. */
char *kex_read_text (JsonObject *object, const char *name, gsize max_chars);

/* Each sets the field, and if that changed it notifies `pspec` and returns TRUE. */
gboolean kex_update_count (gpointer object, GParamSpec *pspec, guint *field, guint value);
gboolean kex_update_flag (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value);
gboolean kex_update_text (gpointer object, GParamSpec *pspec, char **field, const char *value);

/* Makes `store` hold `items`, touching only the stretch that differs so that rows keep focus. */
void kex_update_store (GListStore *store, GPtrArray *items);

/* Equal for names that a person would take to be the same. */
char *kex_fold_name (const char *name, gssize length);

/* A plain signal that returns nothing; the arguments' count and types follow. */
#define kex_signal_new(name, type, ...)                                                            \
  g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, __VA_ARGS__)
