// The backup and the spreadsheet.

export const text = {
  backup: {
    title: "Copia de seguridad",
    about:
      "Tus partidas solo están en este navegador. Para protegerlas o llevarlas a otro teléfono, guarda una copia aquí e impórtala allí.",
    inSafari:
      "En un iPhone o un iPad, la aplicación instalada empieza vacía y no ve estas partidas. Guarda una copia antes de instalarla y después impórtala en la aplicación.",
    inApp:
      "Esta aplicación no ve las partidas que jugaste en Safari. Para traerlas, guarda una copia desde Récords en Safari e impórtala aquí.",
    due: "Llevas muchas partidas desde tu última copia. Es buen momento para hacer otra.",
    export: "Guardar una copia",
    import: "Importar una copia",
    csv: "Hoja de cálculo (CSV)",
    checking: "Comprobando las partidas",
    erase: "Borrar los récords",
  },
  csv: {
    yes: "sí",
    no: "no",
    headings: {
      game: "Partida",
      date: "Fecha",
      rules: "Juego",
      kind: "Tipo",
      status: "Estado",
      coached: "Con ayuda",
      player: "Jugador",
      total: "Total",
      upperBonus: "Bonificación superior",
      yachtBonus: "Bonificación de Yacht",
      loss: "Perdido por errores",
      link: "Enlace",
    },
  },
};
