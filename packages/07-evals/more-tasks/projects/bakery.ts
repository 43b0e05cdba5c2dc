/** A second project, to see whether what helps on the sample helps elsewhere. */
export const BAKERY = {
  "hours.txt": "Open from seven until two, and closed on Mondays.\n",
  "menu.csv": "item,price\nrye loaf,4.20\nbun,1.10\n",
  "till.py": "def change(paid, price):\n    return round(paid - price, 2)\n",
  "recipes/buns.md": "# Buns\n\nFlour, milk, butter and cardamom. Bake for 12 minutes.\n",
  "recipes/rye.md": "# Rye loaf\n\nRye flour, water, salt and caraway. Bake for an hour.\n",
};
