/* What the window decides without a widget. */

#include "games/kex-games.h"
#include "ui/boards/kex-paint.h"
#include "ui/model/kex-colors.h"
#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"

#define CROWD 12

static GSettings *
fresh_settings (void)
{
  GSettings *settings = g_settings_new ("org.kexgame.Kex");

  kex_colors_forget_all (settings);
  return settings;
}

static void
test_colors_avoid_mine (void)
{
  g_autoptr (GSettings) settings = fresh_settings ();
  const GdkRGBA third = kex_palette_default_color (NULL, 3);
  KexColorClaim claims[CROWD] = { { "me", NULL, 1 } };
  GdkRGBA colors[CROWD];

  for (guint i = 1; i < CROWD; i++)
    claims[i].slot = i + 1;
  kex_colors_choose (settings, "me", &third);
  kex_colors_assign (settings, claims, CROWD, colors);

  g_assert_cmpfloat (kex_color_distance (colors[0], third), <, 0.01);
  for (guint i = 0; i < CROWD; i++)
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat (kex_color_distance (colors[i], colors[j]), >, 0.07);
}

static void
test_chosen_colors_stand (void)
{
  g_autoptr (GSettings) settings = fresh_settings ();
  const KexColorClaim claims[] = { { "me", NULL, 1 }, { "friend", NULL, 2 } };
  GdkRGBA colors[2];

  kex_colors_choose (settings, "me", &KEX_BLACK);
  kex_colors_choose (settings, "friend", &KEX_BLACK);
  kex_colors_assign (settings, claims, 2, colors);
  g_assert_true (gdk_rgba_equal (&colors[0], &KEX_BLACK)
                 && gdk_rgba_equal (&colors[1], &KEX_BLACK));

  kex_colors_choose (settings, "friend", NULL);
  kex_colors_assign (settings, claims, 2, colors);
  g_assert_false (gdk_rgba_equal (&colors[1], &KEX_BLACK));
}

static void
test_names_stay_readable (void)
{
  const GdkRGBA on_dark = kex_colors_for_text (&KEX_BLACK, TRUE);
  const GdkRGBA on_light = kex_colors_for_text (&KEX_RGB (0xffff00), FALSE);

  g_assert_cmpfloat (kex_colors_contrast (&on_dark, &KEX_RGB (0x171a2b)), >=, 4.5);
  g_assert_cmpfloat (kex_colors_contrast (&on_light, &KEX_WHITE), >=, 4.5);
}

static void
test_plan_is_remembered (void)
{
  g_autoptr (GSettings) settings = fresh_settings ();
  KexPlan plan, recalled;
  KexSetup setup;

  kex_setup_init (&setup, kex_games_find ("kex"), "7x9", 4, NULL);
  kex_plan_init (&plan, &setup);
  kex_plan_set_person (&plan, 2, "O'Neil & Co");
  kex_plan_set_bot (&plan, 3, KEX_LEVEL_6);
  kex_plans_remember (settings, TRUE, &plan);
  kex_plans_recall (settings, TRUE, &recalled);
  g_assert_true (kex_setup_equal (&recalled.setup, &setup));
  g_assert_cmpstr (recalled.seats[1].name, ==, "O'Neil & Co");
  g_assert_cmpint (recalled.seats[2].level, ==, KEX_LEVEL_6);
  g_assert_cmpint (recalled.seats[3].holder, ==, KEX_HOLDER_OPEN);

  g_settings_set_value (
      settings, "network-plan",
      g_variant_new_parsed ("('chess', '', uint32 0, false, false, [('open', '')])"));
  kex_plans_recall (settings, TRUE, &recalled);
  g_assert_cmpstr (recalled.setup.variant, ==, "8x8");
}

static void
test_plan_of_first_release (void)
{
  g_autoptr (GSettings) settings = fresh_settings ();
  static const char format[] = "('kex', %s, uint32 0, true, false, [('person', ''), ('open', '')])";
  KexPlan plan;

  g_settings_reset (settings, "flexible-tables");
  g_settings_reset (settings, "automatic-board");
  g_settings_set_value (settings, "network-plan", g_variant_new_parsed (format, "8x8"));
  kex_plans_recall (settings, TRUE, &plan);
  g_assert_true (plan.options.flexible && plan.options.auto_board && plan.options.hints);

  g_settings_set_value (settings, "network-plan", g_variant_new_parsed (format, "5x5"));
  kex_plans_recall (settings, TRUE, &plan);
  g_assert_true (plan.options.flexible && !plan.options.auto_board);
  g_assert_cmpstr (plan.setup.variant, ==, "5x5");

  plan.options.flexible = FALSE;
  kex_plans_remember (settings, TRUE, &plan);
  kex_plans_recall (settings, TRUE, &plan);
  g_assert_false (plan.options.flexible);
}

static void
test_chosen_level (void)
{
  g_autoptr (GSettings) settings = fresh_settings ();
  const KexGame *chain = kex_games_find ("kex"), *laser = kex_games_find ("laser");
  KexLevel level = KEX_LEVEL_7;

  g_assert_false (kex_plans_get_chosen_level (settings, chain, &level));
  g_settings_set_string (settings, "bot-level", "easy");
  g_assert_cmpint (kex_plans_get_level (settings, chain), ==, KEX_LEVEL_2);
  g_assert_cmpint (kex_plans_get_level (settings, laser), ==, KEX_LEVEL_3);

  kex_plans_choose_level (settings, laser, &level);
  kex_plans_choose_level (settings, chain, NULL);
  g_assert_false (kex_plans_get_chosen_level (settings, chain, &level));
  g_assert_cmpint (kex_plans_get_level (settings, laser), ==, KEX_LEVEL_7);
}

static void
test_turn_phrases (void)
{
  g_autoptr (KexPalette) palette = kex_palette_new (NULL);
  g_autoptr (KexMatch) match = NULL;
  g_autofree char *own = NULL;
  g_autofree char *later = NULL;
  g_autofree char *watching = NULL;
  KexSetup setup;

  kex_setup_init (&setup, kex_games_find ("kex"), NULL, 5, NULL);
  match = kex_match_new_from_log (&setup, "resign:3", NULL);
  kex_palette_set_name (palette, 1, "<b>A&B</b>");
  own = kex_phrases_dup_turn (match, palette, KEX_SEAT_BIT (1));
  later = kex_phrases_dup_turn (match, palette, KEX_SEAT_BIT (5));
  watching = kex_phrases_dup_turn (match, palette, 0);
  g_assert_cmpstr (own, ==, "Your Turn");
  g_assert_cmpstr (later, ==, "You’re Up in 3");
  g_assert_cmpstr (watching, ==, "<b>A&B</b>’s Turn");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colors/avoid-mine", test_colors_avoid_mine);
  g_test_add_func ("/colors/chosen-stand", test_chosen_colors_stand);
  g_test_add_func ("/colors/names-stay-readable", test_names_stay_readable);
  g_test_add_func ("/plans/remembered", test_plan_is_remembered);
  g_test_add_func ("/plans/first-release", test_plan_of_first_release);
  g_test_add_func ("/plans/chosen-level", test_chosen_level);
  g_test_add_func ("/phrases/turn", test_turn_phrases);
  return g_test_run ();
}
