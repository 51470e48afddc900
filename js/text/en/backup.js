// The backup and the spreadsheet.

export const text = {
  backup: {
    title: "Backup",
    about:
      "Your games are only in this browser. To keep them safe, or to take them to a new phone, save a backup here and import it there.",
    inSafari:
      "On an iPhone or iPad, the installed app starts empty and does not see these games. Save a backup before you install it, then import the backup in the app.",
    inApp:
      "This app does not see the games that you played in Safari. To bring them here, save a backup in Safari’s Records and import it below.",
    due: "You have played a lot since your last backup. Now is a good time for one.",
    export: "Save a backup",
    import: "Import a backup",
    csv: "Spreadsheet (CSV)",
    checking: "Checking the games",
    erase: "Erase the records",
  },
  csv: {
    yes: "yes",
    no: "no",
    headings: {
      game: "Game",
      date: "Date",
      rules: "Rules",
      kind: "Kind",
      status: "Status",
      coached: "Coached",
      player: "Player",
      total: "Total",
      upperBonus: "Upper bonus",
      yachtBonus: "Yacht bonus",
      loss: "Lost to mistakes",
      link: "Link",
    },
  },
};
