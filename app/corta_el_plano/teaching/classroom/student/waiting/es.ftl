you-are = Eres { $alias }
class-is-at = La clase está en { $page }.
room = El aula
inside = Ya estás dentro. Espera a que empiece la clase.
entering = Entrando en el aula…
