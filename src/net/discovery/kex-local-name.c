#include "net/discovery/kex-local-name.h"

#include <avahi-common/address.h>

gboolean
kex_name_is_local (const char *name)
{
  g_return_val_if_fail (name != NULL, FALSE);

  return g_str_has_suffix (name, ".local") || g_str_has_suffix (name, ".local.");
}

static void
on_resolved (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  const char *address = NULL;
  int interface = 0;

  if (reply != NULL)
    g_variant_get (reply, "(iisi&su)", &interface, NULL, NULL, NULL, &address, NULL);
  g_task_return_pointer (task,
                         address != NULL && g_str_has_prefix (address, "fe80:")
                             ? g_strdup_printf ("%s%%%d", address, interface)
                             : g_strdup (address),
                         g_free);
}

static void
on_bus (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GDBusConnection) bus = g_bus_get_finish (result, NULL);
  const char *name = g_task_get_task_data (task);

  if (bus == NULL)
    {
      g_task_return_pointer (task, NULL, NULL);
      return;
    }
  g_dbus_connection_set_exit_on_close (bus, FALSE);
  g_dbus_connection_call (
      bus, "org.freedesktop.Avahi", "/", "org.freedesktop.Avahi.Server", "ResolveHostName",
      g_variant_new ("(iisiu)", AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, name, AVAHI_PROTO_UNSPEC, 0),
      G_VARIANT_TYPE ("(iisisu)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
      g_task_get_cancellable (task), on_resolved, g_object_ref (task));
}

void
kex_local_name_look_up_async (const char *name, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task;

  g_return_if_fail (name != NULL);

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, g_strdup (name), g_free);
  g_bus_get (G_BUS_TYPE_SYSTEM, cancellable, on_bus, task);
}

char *
kex_local_name_look_up_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
