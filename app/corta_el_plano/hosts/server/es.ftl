full = Ahora no cabe nadie más
    .advice = Deja esta página abierta: entrará sola en cuanto haya sitio. Si tarda, avisa a tu docente.
