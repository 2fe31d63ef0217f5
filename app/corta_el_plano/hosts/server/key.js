// The owner's key comes after the «#», which browsers send to no server, so no log has it.
// It leaves the address bar before the first paint, since this window may be on a projector.
{
  const takeKey = () => {
    const key = /^#clave=([\w-]{1,64})/.exec(location.hash)
    if (!key) return
    history.replaceState(history.state, "", location.pathname + location.search)
    try {
      localStorage.setItem("corta-el-plano/clave", JSON.stringify(key[1]))
    } catch {
      // Storage is refused: the rooms that this page makes can still be led.
    }
  }
  takeKey()
  addEventListener("hashchange", takeKey)
}
