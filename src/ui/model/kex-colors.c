#include "ui/model/kex-colors.h"

#include "core/kex-text.h"
#include "ui/boards/kex-paint.h"

#include <math.h>

#define KEY "colors"
#define READABLE_CONTRAST 4.5

gboolean
kex_colors_lookup (GSettings *settings, const char *identity, GdkRGBA *color)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), FALSE);

  g_autoptr (GVariant) chosen = g_settings_get_value (settings, KEY);
  const char *text;

  if (identity == NULL || !g_variant_lookup (chosen, identity, "&s", &text)
      || !gdk_rgba_parse (color, text))
    return FALSE;

  color->alpha = 1;
  return TRUE;
}

void
kex_colors_choose (GSettings *settings, const char *identity, const GdkRGBA *color)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, KEY);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other, *text;

  g_return_if_fail (identity != NULL);

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iter, chosen);
  while (g_variant_iter_next (&iter, "{&s&s}", &other, &text))
    if (!g_str_equal (other, identity))
      g_variant_builder_add (&builder, "{ss}", other, text);

  if (color != NULL)
    {
      g_autofree char *hex = kex_colors_dup_hex (color);

      g_variant_builder_add (&builder, "{ss}", identity, hex);
    }
  g_settings_set_value (settings, KEY, g_variant_builder_end (&builder));
}

void
kex_colors_forget_all (GSettings *settings)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_settings_reset (settings, KEY);
}

void
kex_colors_assign (GSettings *settings, const KexColorClaim *claims, guint n_claims,
                   GdkRGBA *colors)
{
  g_autofree GdkRGBA *taken = g_new (GdkRGBA, n_claims);
  g_autofree gboolean *settled = g_new0 (gboolean, n_claims);
  guint n_taken = 0, n_chosen;

  g_return_if_fail (G_IS_SETTINGS (settings));

  for (guint i = 0; i < n_claims; i++)
    {
      settled[i] = kex_colors_lookup (settings, claims[i].identity, &colors[i]);
      if (settled[i])
        taken[n_taken++] = colors[i];
    }

  n_chosen = n_taken;
  for (guint i = 0; i < n_claims; i++)
    if (!settled[i])
      {
        colors[i] = claims[i].kept != NULL
                        ? *claims[i].kept
                        : kex_palette_default_color (claims[i].game, claims[i].slot);
        settled[i] = kex_palette_is_distinct (colors[i], taken, n_chosen);
        if (settled[i])
          taken[n_taken++] = colors[i];
      }
  for (guint i = 0; i < n_claims; i++)
    if (!settled[i])
      {
        colors[i] = kex_palette_distinct_color (claims[i].game, claims[i].slot, taken, n_taken);
        taken[n_taken++] = colors[i];
      }
}

gboolean
kex_colors_game_has_own (const KexGame *game)
{
  GdkRGBA own = kex_palette_default_color (game, 1);
  GdkRGBA general = kex_palette_default_color (NULL, 1);

  return !gdk_rgba_equal (&own, &general);
}

/* Me first, open seats last, and between them an order that does not depend on the seats. */
static int
compare_identities (const char *a, const char *b, const char *me)
{
  if (a == NULL || b == NULL)
    return (a == NULL) - (b == NULL);
  if (g_str_equal (a, me) || g_str_equal (b, me))
    return g_str_equal (b, me) - g_str_equal (a, me);
  if (strlen (a) != strlen (b))
    return strlen (a) > strlen (b) ? -1 : 1;
  return strcmp (a, b);
}

static void
claim_seats (const KexSetup *setup, const char *const *identities, const char *me,
             KexColorClaim *claims)
{
  gboolean by_seat = kex_colors_game_has_own (setup->game);

  for (guint i = 0; i < setup->seats; i++)
    {
      guint before = 0;

      for (guint other = 0; other < setup->seats; other++)
        {
          int order = by_seat ? 0 : compare_identities (identities[other], identities[i], me);

          before += order < 0 || (order == 0 && other < i);
        }
      claims[i] = (KexColorClaim){ identities[i], setup->game, before + 1 };
    }
}

KexPalette *
kex_colors_new_palette (GSettings *settings, const KexRecord *record, const char *me)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings) && record != NULL, NULL);

  const KexSetup *setup = kex_match_get_setup (kex_record_get_match (record));
  KexPalette *palette = kex_palette_new (setup->game);
  const char *identities[KEX_MAX_SEATS] = { NULL };
  KexColorClaim claims[KEX_MAX_SEATS];
  GdkRGBA colors[KEX_MAX_SEATS];

  for (guint seat = 1; seat <= setup->seats; seat++)
    identities[seat - 1] = kex_record_get_player_id (record, seat);
  claim_seats (setup, identities, me, claims);
  kex_colors_assign (settings, claims, setup->seats, colors);

  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      g_autofree char *name = kex_record_dup_player_name (record, seat);
      g_autofree char *isolated = kex_text_dup_isolated (name);

      kex_palette_set_name (palette, seat, isolated);
      kex_palette_set_color (palette, seat, &colors[seat - 1]);
      kex_palette_set_symbol (palette, seat, claims[seat - 1].slot);
    }
  return palette;
}

static double
luminance (const GdkRGBA *color)
{
  return 0.2126 * kex_color_linearize (color->red) + 0.7152 * kex_color_linearize (color->green)
         + 0.0722 * kex_color_linearize (color->blue);
}

double
kex_colors_contrast (const GdkRGBA *a, const GdkRGBA *b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

GdkRGBA
kex_colors_for_text (const GdkRGBA *color, gboolean on_dark)
{
  const float grey = on_dark ? 0.2f : 0.96f;
  const float goal = on_dark ? 1 : 0;
  const GdkRGBA background = { grey, grey, grey, 1 };
  GdkRGBA text = *color;

  while (kex_colors_contrast (&text, &background) < READABLE_CONTRAST)
    {
      text.red += (goal - text.red) * 0.05f;
      text.green += (goal - text.green) * 0.05f;
      text.blue += (goal - text.blue) * 0.05f;
    }
  return text;
}

char *
kex_colors_dup_hex (const GdkRGBA *color)
{
  return g_strdup_printf ("#%02lx%02lx%02lx", lroundf (color->red * 255),
                          lroundf (color->green * 255), lroundf (color->blue * 255));
}
