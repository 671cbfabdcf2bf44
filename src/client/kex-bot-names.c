#include "client/kex-bot-names.h"

#include <glib/gi18n.h>

char *
kex_bot_dup_name (guint number)
{
  /* Translators: the names of the 64 bots, between single spaces. Keep their order. */
  const char *all = _ ("Neon Argon Boron Helium Xenon Zinc Radon Iron Nickel Carbon Krypton Tin "
                       "Iodine Cobalt Lithium Radium Sodium Oxygen Sulfur Barium Cerium Erbium "
                       "Indium Osmium Cesium Curium Bismuth Bromine Calcium Cadmium Gallium "
                       "Hafnium Holmium Iridium Mercury Niobium Rhenium Rhodium Silicon Terbium "
                       "Thorium Thulium Uranium Yttrium Fermium Dubnium Bohrium Hassium Actinium "
                       "Aluminum Antimony Astatine Chlorine Chromium Europium Fluorine Francium "
                       "Hydrogen Lutetium Nitrogen Platinum Polonium Selenium Titanium");
  g_auto (GStrv) names = g_strsplit (all, " ", -1);

  return g_strdup (names[(number - 1) % g_strv_length (names)]);
}
