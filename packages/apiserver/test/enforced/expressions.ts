// Expressions about `spec`, by topic. Some are true, some fail as they run, and some do not compile.
import { integer, keyed, keyedList, string, struct } from "../engine/http.ts"

export const text = { ...string, maxLength: 20 }
export const few = (items: object, more = {}) => ({ type: "array", items, maxItems: 4, ...more })

export const schema = struct({
  n: integer,
  unset: integer,
  nothing: { ...integer, nullable: true },
  ratio: { type: "number" },
  s: text,
  list: few(integer),
  set: few(text, { "x-kubernetes-list-type": "set" }),
  keyed: { ...keyedList, maxItems: 4 },
  one: keyed,
  map: { type: "object", additionalProperties: text, maxProperties: 4 },
  either: { "x-kubernetes-int-or-string": true, maxLength: 8 },
  data: { ...text, format: "byte" },
  wait: { ...text, format: "duration" },
  days: { ...text, format: "duration" },
  none: few({ type: "number" }),
})

export const spec = {
  n: 7,
  nothing: null,
  ratio: 2,
  s: "a😀b,c",
  list: [3, 1, 2],
  set: ["x", "y"],
  keyed: [{ name: "a", size: 1 }, { name: "b" }],
  one: { name: "a" },
  map: { a: "1", b: "2" },
  either: "50%",
  data: "aGk=",
  wait: "90s",
  days: "1d 2 hours",
  none: [],
}

const lines = (all: TemplateStringsArray) =>
  all.raw
    .join()
    .trim()
    .split(/\s*\n\s*/)

export const expressions = {
  language: lines`
    self.n / 0 == 1
    self.n % 0 == 1
    self.n * 9223372036854775807 > 0
    self.n > -9223372036854775808
    self.unset > 0 && false
    self.unset > 0
    self.list[3] == 0
    self.map['z'] == ''
    self.list['a'] == 0
    has(self.nothing)
    has(self.typo)
    has(self.keyed[0].size) && !has(self.keyed[1].size)
    has(self.list[0])
    self.one == self.keyed[0]
    self.one != null
    self.n != null
    self.s != null
    self.list != null
    self.ratio == 2.0 && self.ratio > 1 && dyn(self.ratio) == 2
    self.either == '50%' && self.either != 50
    self.either > 5
    self.either
    [self.either, 1].size() == 2
    {'a': 1, 'b': 'c'}.size() == 2
    (self.n > 0 ? 1 : 'a') == 1
    self.data == b'hi' && string(self.data) == 'hi'
    type(self.s) == string && type(self.list) == list && type(self.wait) == google.protobuf.Duration
    int('12') + int(2.9) + int(3u) == 17 && uint('1') == 1u && double('1.5') == 1.5 && bool('true')
    int(self.s) == 1
    self.set + ['y', 'z'] == ['z', 'y', 'x']
    self.keyed == self.keyed.filter(it, it.name == 'b') + self.keyed.filter(it, it.name == 'a')
    self.n > 0 // a comment
    self.ratio > .5 && [?self.?ratio] == [2.0]
    self.n > 0 ? self.n > 1 ? true : false : false
    self.n > 0 ? (self.n > 1 ? true : false) : self.n > 1 ? false : false
    string(1000000.0) == '1e+06' && string(123456.0) == '123456' && string(0.00001) == '1e-05'
    bool('1') && bool('t') && !bool('F')
    int('seven') == 7
    uint(-1) == 1u
    uint('+' + '1') == 1u
    '\uffff' < '😀'
    cel.bind(x, 1, x == 1)
    math.greatest(1, 2) == 2
    self.data.hex() == '6869'`,
  macros: lines`
    self.map.all(k, v, k < 'c' && v != '') && self.list.exists(i, v, i == 0 && v == 3)
    self.list.existsOne(i, v, v > i + 1)
    self.list.exists_one(i, v, v > i + 1)
    self.list.existsOne(v, v == 1)
    self.list.transformList(i, v, i > 0, v * i) == [1, 4]
    self.map.transformMap(k, v, k + v) == {'a': 'a1', 'b': 'b2'}
    self.map.transformMapEntry(k, v, {v: k})['1'] == 'a'
    self.map.filter(k, k > 'a') == ['b']
    self.keyed.exists(it, it.size == 1)
    self.keyed.all(it, it.size == 1)
    self.list.all(x, self.list.exists(x, x == 1) && x > 0)
    self.n.all(x, true)
    self.list.all(x, x)`,
  optionals: lines`
    self.?unset.orValue(3) == 3 && self.?one.name.value() == 'a' && !self.map[?'z'].hasValue()
    self.?unset.or(self.?n) == optional.of(7)
    self.?n.orValue(self.unset) == 7
    self.?unset.value() == 1
    self.?n.optMap(n, n + 1).value() == 8 && self.?one.optFlatMap(it, it.?size) == optional.none()
    [?self.?n, ?self.?unset] == [7] && {?'a': self.?unset, 'b': 1}.size() == 1
    !optional.ofNonZeroValue('').hasValue() && optional.ofNonZeroValue(self.list).hasValue()
    has(self.?one.name)
    self.list.first().value() == 3 && self.list.last().value() == 2
    optional.unwrap([self.?n, self.?unset]) == [7]`,
  strings: lines`
    self.s.indexOf('b') == 2 && self.s.lastIndexOf('c', 3) == -1 && self.s.substring(1, 2) == '😀'
    self.s.substring(9) == ''
    self.s.charAt(5) == ''
    self.s.indexOf('b', 9) == -1
    self.s.split('').size() == 5 && self.s.split(',', 0) == [] && self.s.split(',', 1) == [self.s]
    self.s.replace('b', '$&') == 'a😀$&,c'
    self.set.join() == 'xy' && self.set.join('-') == 'x-y'
    strings.quote('a"b') == '"a\\"b"'
    self.s.reverse() != ''
    '%s %d %.2f %x %o %b %%'.format([true, 12, 1.5, 255, 8, 5]) == 'true 12 1.50 ff 10 101 %'
    '%s %s'.format([self.set, {'a': 1}]) == '["x", "y"] {"a":1}'
    '%d'.format([self.s]) != ''
    '%s'.format([self.one]) != ''
    '%s %.1f'.format([1000000.0, 0.25]) == '1e+06 0.2'
    '%s %s'.format([self.s]) != ''
    self.s.find('(') == ''
    self.s.matches(self.s + '(')
    matches(self.s, '^a')`,
  lists: lines`
    sets.contains(self.list, [1, 1]) && sets.equivalent(self.list, [1, 2, 3, 3]) && !sets.intersects(self.list, [9])
    [1.5, 2.0].sum() == 3.5 && [self.wait, self.wait].sum() == duration('3m')
    self.none.sum() + 1.0 == 1.0
    self.keyed.min().name == 'a'
    self.list.sort() == [1, 2, 3]
    self.list.slice(0, 1) == [3]
    self.list.distinct().size() == 3
    lists.range(2) == [0, 1]`,
  times: lines`
    string(self.wait) == '90s' && self.wait.getSeconds() == 90 && self.wait - duration('2m') == duration('-30s')
    string(timestamp('2024-03-01T09:00:00Z')) == '2024-03-01T09:00:00Z' && int(timestamp(60)) == 60
    timestamp('2024-03-01T23:00:00Z').getDate('Asia/Tokyo') == 2 && timestamp('2024-03-01T00:00:00Z').getDayOfYear() == 60
    timestamp('yesterday') < timestamp(0)
    self.days == duration('26h')
    duration('0') == duration('0s')`,
  kubernetes: lines`
    url('https://me@[::1]:80/a b?k=1&k=2').getHost() == '[::1]:80' && url('https://[::1]:80/').getHostname() == '::1'
    url('https://a.test/a b').getEscapedPath() == '/a%20b' && url('/a?k=1&k=2').getQuery() == {'k': ['1', '2']}
    url('HTTP://a.test').getScheme() == 'http' && url('https://a.test').getPort() == ''
    !isURL('https://a.test:port') && !isURL('/%zz') && isURL('file:///a')
    quantity('1k').add(24).sub(quantity('1Ki')) == quantity('0') && quantity('1.5').asApproximateFloat() == 1.5
    quantity('2Ki').asInteger() == 2048 && !quantity('1500m').isInteger()
    ['1000m', '1.0', '1.5Ki', '100Ti', '10e-1'].all(it, !quantity(it).isInteger())
    ['1.5k', '99Ti', '1E', '2e3'].all(it, quantity(it).isInteger())
    !quantity('500m').add(quantity('500m')).isInteger() && quantity('1').add(quantity('0m')).isInteger()
    !isURL('https://a.test#b') && isURL('https://a.test/#b')
    sign(quantity('-1')) == -1
    quantity('-1').sign() == -1
    !isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && !isIP('fe80::1%eth0') && ip('ff02::1').isLinkLocalMulticast()
    string(cidr('2001:DB8::1/33').masked()) == '2001:db8::/33' && !isCIDR('10.0.0.0/33') && isCIDR('10.0.0.1/8')
    format.named('uuid').value().validate('x').hasValue() && !format.named('none').hasValue()
    !format.date().validate('2024-02-29').hasValue() && format.byte().validate('!').hasValue()
    semver('1.0.0-alpha').isLessThan(semver('1.0.0-alpha.1')) && semver('1.0.0-9').isLessThan(semver('1.0.0-a'))
    semver('v01.2', true) == semver('1.2.0+build')`,
}
