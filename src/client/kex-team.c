#include "client/kex-team.h"

#include "client/kex-seat-private.h"
#include "client/kex-values.h"
#include "core/kex-text.h"

#include <glib/gi18n.h>

struct KexTeam
{
  KexSeat *seat;
  KexTeamMode mode;
  char *name;
  char *identity;
  GPtrArray *members;
  KexSeat *mover;
  gboolean updating;
};

KexTeam *
kex_team_new (KexSeat *seat)
{
  KexTeam *self = g_new0 (KexTeam, 1);

  self->seat = seat;
  self->members = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

static void
keep_members (KexTeam *self, guint count)
{
  for (guint i = count; i < self->members->len; i++)
    g_signal_handlers_disconnect_by_data (self->members->pdata[i], self);
  g_ptr_array_set_size (self->members, (int) MIN (count, self->members->len));
}

void
kex_team_free (KexTeam *self)
{
  keep_members (self, 0);
  g_ptr_array_unref (self->members);
  g_free (self->name);
  g_free (self->identity);
  g_free (self);
}

static char *
dup_name (JsonObject *object, guint number)
{
  /* Translators: the teams are named after kinds of radiation. */
  static const char *const names[] = { N_ ("Team Alpha"), N_ ("Team Beta"), N_ ("Team Gamma"),
                                       N_ ("Team Delta") };
  g_autofree char *chosen = kex_read_text (object, "name", KEX_MAX_NAME_CHARS);

  if (*chosen != '\0')
    return kex_text_dup_isolated (chosen);
  if (number <= G_N_ELEMENTS (names))
    return g_strdup (_ (names[number - 1]));
  return g_strdup_printf (_ ("Team %u"), number);
}

static void
on_member_changed (KexTeam *self)
{
  if (!self->updating)
    kex_seat_emit_changed (self->seat);
}

static KexSeat *
ensure_member (KexTeam *self, guint index)
{
  if (index == self->members->len)
    {
      g_ptr_array_add (self->members, kex_seat_new (kex_seat_get_number (self->seat)));
      g_signal_connect_swapped (self->members->pdata[index], "changed",
                                G_CALLBACK (on_member_changed), self);
    }
  return self->members->pdata[index];
}

void
kex_team_update (KexTeam *self, JsonObject *object, const KexGame *game, KexRoster *roster)
{
  JsonArray *members = kex_message_get_array (object, "members");
  const guint number = CLAMP (kex_read_count (object, "number"), 1, KEX_MAX_SEATS);
  guint count = 0;

  g_return_if_fail (self != NULL);

  g_free (self->name);
  g_free (self->identity);
  self->mode = MAX (kex_read_word (object, "mode", kex_team_mode_words), KEX_TEAM_TURNS);
  self->name = dup_name (object, number);
  self->identity = g_strdup_printf ("team:%u", number);
  self->mover = NULL;

  self->updating = TRUE;
  for (guint i = 0; i < MIN (kex_array_get_length (members), KEX_MAX_TEAM_MEMBERS); i++)
    {
      JsonObject *member = kex_array_get_object (members, i);
      const int holder = kex_read_word (member, "kind", kex_holder_words);

      if (holder != KEX_HOLDER_PERSON && holder != KEX_HOLDER_BOT)
        continue;
      kex_seat_update (ensure_member (self, count), member, game, roster);
      if (kex_read_count (member, "id") == kex_read_count (object, "mover"))
        self->mover = self->members->pdata[count];
      count++;
    }
  keep_members (self, count);
  self->updating = FALSE;
}

KexSeat *
kex_team_find_local (const KexTeam *self)
{
  KexSeat *found = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = self->members->len; i-- > 0;)
    if (kex_seat_get_local (self->members->pdata[i])
        && (found == NULL || !kex_seat_get_left (self->members->pdata[i])))
      found = self->members->pdata[i];
  return found;
}

char *
kex_team_dup_member_names (const KexTeam *self)
{
  GString *names;

  g_return_val_if_fail (self != NULL, NULL);

  names = g_string_new (NULL);
  for (guint i = 0; i < self->members->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            kex_seat_get_display_name (self->members->pdata[i]));
  return g_string_free (names, FALSE);
}

KexTeamMode
kex_team_get_mode (const KexTeam *self)
{
  g_return_val_if_fail (self != NULL, KEX_TEAM_TURNS);

  return self->mode;
}

const char *
kex_team_get_name (const KexTeam *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->name;
}

const GPtrArray *
kex_team_get_members (const KexTeam *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->members;
}

KexSeat *
kex_team_get_mover (const KexTeam *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->mover;
}

const char *
kex_team_get_identity (const KexTeam *self)
{
  return self->identity;
}
