//! V8 compiles each function of a Wasm module at its first call, and Cloudflare charges that to the
//! request, which may have 10 ms. Starting up may take a second. So the functions that routes use
//! get a first line that returns at once while a flag is up, and an export calls each in that way.

use std::collections::BTreeSet;

use walrus::{
    ConstExpr, ElementItems, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    InstrSeqBuilder, Module, ValType,
    ir::{self, Value, Visitor},
};

pub const EXPORT: &str = "precompile";

/// An object has 30 s, and every start would wait for its code too.
const FOR_OBJECTS: [&str; 6] =
    ["facecard_worker::objects::", "driver::", "room::", "tournament::", "signaling::", "rtc_"];
/// How a route reaches an object.
const WAYS_TO_OBJECTS: [&str; 3] = ["::remote::", "::link::", "::objects::send"];

pub fn add_to(module: &mut Module) {
    let flag = module.globals.add_local(ValType::I32, true, false, ConstExpr::Value(Value::I32(0)));
    let mut export = FunctionBuilder::new(&mut module.types, &[], &[]);
    let mut calls = export.func_body();
    calls.i32_const(1).global_set(flag);
    for id in used_by_routes(module) {
        let FunctionKind::Local(function) = &mut module.funcs.get_mut(id).kind else { continue };
        let (params, results) = module.types.params_results(function.ty());
        let leave = |then: &mut InstrSeqBuilder| {
            push_zeros(then, results);
            then.return_();
        };
        let mut body = function.builder_mut().func_body();
        body.global_get_at(0, flag).if_else_at(1, None, leave, |_| {});
        push_zeros(&mut calls, params);
        calls.call(id);
        for _ in results {
            calls.drop();
        }
    }
    calls.i32_const(0).global_set(flag);
    let export = export.finish(Vec::new(), &mut module.funcs);
    module.exports.add(EXPORT, export);
}

fn push_zeros(code: &mut InstrSeqBuilder, types: &[ValType]) {
    for kind in types {
        match kind {
            ValType::I32 => code.i32_const(0),
            ValType::I64 => code.i64_const(0),
            ValType::F32 => code.f32_const(0.0),
            ValType::F64 => code.f64_const(0.0),
            ValType::V128 => code.const_(Value::V128(0)),
            ValType::Ref(kind) => code.ref_null(*kind),
        };
    }
}

/// All that can be reached from an export or a function pointer without passing through an object's
/// code. A function that is missed is only compiled later.
fn used_by_routes(module: &Module) -> BTreeSet<FunctionId> {
    let pointed_at = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(functions) => &functions[..],
        ElementItems::Expressions(..) => &[],
    });
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    });
    let mut calls = Calls(pointed_at.copied().chain(exported).collect());
    let mut used = BTreeSet::new();
    while let Some(id) = calls.0.pop() {
        let function = module.funcs.get(id);
        if let FunctionKind::Local(local) = &function.kind
            && !function.name.as_deref().is_some_and(is_for_objects)
            && used.insert(id)
        {
            ir::dfs_in_order(&mut calls, local, local.entry_block());
        }
    }
    used
}

fn is_for_objects(name: &str) -> bool {
    FOR_OBJECTS.iter().any(|path| name.trim_start_matches('<').starts_with(path))
        && !WAYS_TO_OBJECTS.iter().any(|path| name.contains(path))
}

struct Calls(Vec<FunctionId>);

impl Visitor<'_> for Calls {
    fn visit_function_id(&mut self, id: &FunctionId) {
        self.0.push(*id);
    }
}

#[test]
fn what_only_an_object_calls_is_left_for_later() {
    let mut module = Module::default();
    let mut define = |name: &str, calls: &[FunctionId]| {
        let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
        let mut body = function.name(name.to_owned()).func_body();
        for &callee in calls {
            body.call(callee);
        }
        function.finish(Vec::new(), &mut module.funcs)
    };
    let [shared, private] = ["serde::shared", "serde::private"].map(|name| define(name, &[]));
    let object = define("<room::Room as driver::Machine>::handle", &[shared, private]);
    let remote = define("facecard_worker::objects::room::remote::Remote::create", &[shared]);
    let entry = define("fetch", &[object, remote]);
    module.exports.add("fetch", entry);
    assert_eq!(used_by_routes(&module), BTreeSet::from([shared, remote, entry]));
}
