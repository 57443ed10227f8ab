import Foundation

// Foundation on Linux offers no way to set these. The executable comes first when symbols are
// looked up, so defining Foundation's own names here replaces them for the whole process.

@_silgen_name("$s20FoundationEssentials6LocaleV7currentACvgZ")
public func currentLocale() -> Locale {
  chosenLocale ?? original("6LocaleV7currentAC", as: LocaleGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ")
public func autoupdatingLocale() -> Locale {
  chosenLocale ?? original("6LocaleV19autoupdatingCurrentAC", as: LocaleGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ")
public func preferredLanguages() -> [String] {
  chosenLocale.map { [$0.identifier(.bcp47)] }
    ?? original("6LocaleV18preferredLanguagesSaySSG", as: LanguagesGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials8CalendarV7currentACvgZ")
public func currentCalendar() -> Calendar {
  chosenCalendar ?? original("8CalendarV7currentAC", as: CalendarGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ")
public func autoupdatingCalendar() -> Calendar {
  chosenCalendar ?? original("8CalendarV19autoupdatingCurrentAC", as: CalendarGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials8TimeZoneV7currentACvgZ")
public func currentTimeZone() -> TimeZone {
  Surroundings.current?.timeZone ?? original("8TimeZoneV7currentAC", as: ZoneGetter.self).get()
}

@_silgen_name("$s20FoundationEssentials8TimeZoneV19autoupdatingCurrentACvgZ")
public func autoupdatingTimeZone() -> TimeZone {
  Surroundings.current?.timeZone
    ?? original("8TimeZoneV19autoupdatingCurrentAC", as: ZoneGetter.self).get()
}

private var chosenLocale: Locale? { Surroundings.current.map { Locale(identifier: $0.locale) } }

/// The locale decides the kind of calendar, and the day that its weeks start on.
private var chosenCalendar: Calendar? {
  guard var calendar = chosenLocale?.calendar else { return nil }
  calendar.timeZone = currentTimeZone()
  return calendar
}

// A closure is a function's address and a context. These are not generic, since a generic closure
// returns its result in another way than Foundation's getters do.
private struct LocaleGetter { let get: () -> Locale }
private struct LanguagesGetter { let get: () -> [String] }
private struct CalendarGetter { let get: () -> Calendar }
private struct ZoneGetter { let get: () -> TimeZone }

private func original<Getter>(_ name: String, as: Getter.Type) -> Getter {
  unsafeBitCast((shadowedSymbol("$s20FoundationEssentials\(name)vgZ"), 0), to: Getter.self)
}

/// The next definition after this executable's. Swift cannot import `RTLD_NEXT` by its name.
func shadowedSymbol(_ name: String) -> UnsafeMutableRawPointer? {
  dlsym(UnsafeMutableRawPointer(bitPattern: -1), name)
}
