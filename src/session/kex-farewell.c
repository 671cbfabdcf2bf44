#include "session/kex-farewell.h"

#include "net/kex-channel.h"

#define FAREWELL_MS 2000

static gboolean
on_deadline (gpointer task)
{
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static void
on_closed (GTask *task, const GError *error, KexChannel *channel)
{
  GPtrArray *channels = g_task_get_task_data (task);
  GSource *deadline = g_object_get_data (G_OBJECT (task), "deadline");

  g_ptr_array_remove_fast (channels, channel);
  if (channels->len == 0 && !g_source_is_destroyed (deadline))
    g_source_set_ready_time (deadline, 0);
}

void
kex_farewell_await (GTask *task, GPtrArray *channels)
{
  GSource *deadline;

  g_return_if_fail (G_IS_TASK (task) && channels != NULL);

  deadline = g_timeout_source_new (channels->len > 0 ? FAREWELL_MS : 0);
  g_task_set_task_data (task, channels, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (G_OBJECT (task), "deadline", deadline, (GDestroyNotify) g_source_unref);
  for (guint i = 0; i < channels->len; i++)
    g_signal_connect_object (channels->pdata[i], "closed", G_CALLBACK (on_closed), task,
                             G_CONNECT_SWAPPED);
  g_task_attach_source (task, deadline, on_deadline);
}
