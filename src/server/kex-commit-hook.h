#pragma once

#include <glib.h>

/* How a part that a message or a timer has woken asks for the commit. That is the last thing it
 * does: the server's owner hears of the commit, and may stop the server and so free the part. */
typedef struct
{
  void (*func) (gpointer user_data);
  gpointer user_data;
} KexCommitHook;

static inline void
kex_commit_hook_call (KexCommitHook hook)
{
  hook.func (hook.user_data);
}
