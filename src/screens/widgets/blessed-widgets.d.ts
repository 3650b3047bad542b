// Widgets are imported one by one: loading all of blessed would take as long as the rest of start-up.
declare module 'blessed/lib/widgets/*.js' {
  const Widget: new <Instance = object>(options: object) => Instance;
  export default Widget;
}
