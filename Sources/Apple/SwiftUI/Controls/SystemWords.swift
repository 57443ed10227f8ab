/// The words that iOS puts on its own buttons.
enum SystemWord: String {
  case back = "Back"
  case cancel = "Cancel"
  case delete = "Delete"
  case done = "Done"
  case edit = "Edit"
  case more = "More"
  case ok = "OK"
  case search = "Search"

  /// Other languages get English.
  fileprivate static let translations: [String: [SystemWord: String]] = [
    "ar": words("رجوع", "إلغاء", "حذف", "تم", "تحرير", "المزيد", "موافق", "بحث"),
    "de": words("Zurück", "Abbrechen", "Löschen", "Fertig", "Bearbeiten", "Mehr", "OK", "Suchen"),
    "es": words("Atrás", "Cancelar", "Eliminar", "OK", "Editar", "Más", "Aceptar", "Buscar"),
    "fr": words("Retour", "Annuler", "Supprimer", "OK", "Modifier", "Autre", "OK", "Rechercher"),
    "ja": words("戻る", "キャンセル", "削除", "完了", "編集", "その他", "OK", "検索"),
  ]

  private static func words(_ words: String...) -> [SystemWord: String] {
    Dictionary(
      uniqueKeysWithValues: zip(
        [.back, .cancel, .delete, .done, .edit, .more, .ok, .search], words))
  }
}

extension Text {
  init(system word: SystemWord) {
    let formatted = Formatted { environment in
      let language = environment.locale.language.languageCode?.identifier ?? ""
      return SystemWord.translations[language]?[word] ?? word.rawValue
    }
    self.init(content: .formatted(formatted), callSite: nil)
  }
}
