#pragma once

#include <glib.h>

/* How "Invite over the Internet" stands. All text is translated and plain. */
typedef struct
{
  gboolean on;
  gboolean asking;      /* the router has yet to answer */
  const char *status;   /* NULL while it is off */
  char *message;        /* to paste to a friend; NULL while there is no way in */
  const char *password; /* one that Kex made, which outlasts the switch; else NULL */
} KexInternetState;

static inline void
kex_internet_state_clear (KexInternetState *self)
{
  g_clear_pointer (&self->message, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KexInternetState, kex_internet_state_clear)
